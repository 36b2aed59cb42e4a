### What `voicebattle doctor` says as it checks each part.

doctor_passed = All is well.
doctor_failed = Something above needs attention.
# $flag is --speaker or --microphone. $names is such as "A, B or C".
doctor_choices = With { $flag }, you can choose { $names }.

## The loudspeaker and the voice

doctor_loudspeaker = Loudspeaker: { $name }.
doctor_no_loudspeaker = Loudspeaker: { $why }. Check its plug.
# Any short word. It is rendered to start the synthesiser, and is never played.
doctor_voice_trial = Voice
doctor_voice = Voice: working, with { $count } to choose from.
doctor_no_voice = Voice: { $why }.

## The speech model. $engine is its name, and $kind is the word to type for it.

doctor_model = Speech model: { $engine } is ready.
doctor_model_missing = Speech model: There is no { $engine } speech model yet. To fetch it, run: voicebattle model { $kind }.
# $why is whole sentences.
doctor_model_failed = Speech model: { $why }
encoder_ready = Sentence encoder: ready.
encoder_unused = Sentence encoder: not in use, so I will understand fewer loose sentences. { $why }
layer_ready = Trained layer: ready.
layer_unused = Trained layer: not in use, so I will be slower and ask more. It needs Whisper base. If that is your model, install the game again.
doctor_echo_ready = Echo canceller: ready.

## The microphone

doctor_microphone = Microphone: { $name }.
doctor_no_microphone = Microphone: { $why }. Plug one in.
doctor_say_a_call = After the tone, say: B3 fire.
doctor_microphone_stopped = The microphone has stopped. Unplug it, and plug it in again.
doctor_microphone_loud = The microphone is so loud that it clips. Turn its level down.
doctor_microphone_quiet = The microphone is very quiet. Turn its level up, or come closer.
doctor_heard = I heard: { $words }
doctor_heard_nothing = I heard no words.

## The support report

report_written = The report is in { $path }. It holds no recording. Names are left out, but read it before you send it.
report_unwritten = I cannot write the report to { $path }: { $why }. Give another file after --report.
