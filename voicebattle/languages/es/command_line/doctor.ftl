### What `voicebattle doctor` says as it checks each part.

doctor_passed = Todo está bien.
doctor_failed = Hay algo que revisar en lo anterior.
doctor_choices = Con { $flag } puedes elegir { $names }.

## The loudspeaker and the voice

doctor_loudspeaker = Altavoz: { $name }.
doctor_no_loudspeaker = Altavoz: { $why }. Revisa su conexión.
doctor_voice_trial = Voz
doctor_voice = Voz: funciona, y hay { $count } para elegir.
doctor_no_voice = Voz: { $why }.

## The speech model

doctor_model = Modelo de reconocimiento: { $engine } está listo.
doctor_model_missing = Modelo de reconocimiento: aún no tengo el de { $engine }. Para descargarlo, ejecuta: voicebattle model { $kind } --language es.
doctor_model_failed = Modelo de reconocimiento: { $why }
encoder_ready = Codificador de frases: listo.
encoder_unused = Codificador de frases: no está en uso, así que entenderé menos frases libres. { $why }
layer_ready = Capa entrenada: lista.
layer_unused = Capa entrenada: no está en uso, así que tardaré más y preguntaré más. Necesita Whisper base. Si ese es tu modelo, vuelve a instalar el juego.
doctor_echo_ready = Cancelador de eco: listo.

## The microphone

doctor_microphone = Micrófono: { $name }.
doctor_no_microphone = Micrófono: { $why }. Conecta uno.
doctor_say_a_call = Después del tono, di: B3 fuego.
doctor_microphone_stopped = El micrófono dejó de funcionar. Desconéctalo y vuelve a conectarlo.
doctor_microphone_loud = El micrófono está tan alto que distorsiona. Baja su nivel.
doctor_microphone_quiet = El micrófono se oye muy bajo. Sube su nivel, o acércate.
doctor_heard = Oí: { $words }
doctor_heard_nothing = No oí ninguna palabra.

## The support report

report_written = El informe está en { $path }. No contiene grabaciones ni nombres, pero léelo antes de enviarlo.
report_unwritten = No puedo escribir el informe en { $path }: { $why }. Indica otro archivo después de --report.
