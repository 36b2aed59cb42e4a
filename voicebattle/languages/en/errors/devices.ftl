### Microphones, loudspeakers and the system's voice.

## The microphone

no_microphone = I cannot use a microphone: { $why }. Plug one in, or play by typing.
microphone_lost = The microphone has stopped. Check its plug. Your game is safe, and typing works.
microphone_back = The microphone is working.
microphone_silent = The microphone gives only silence. Check that it is not muted.
# $asker is the system, or launchd where macOS started the game with no terminal.
microphone_silent_here = { $asker ->
    [launchd] The microphone gives only silence, because macOS does not let the game use it when it starts this way. To mend that, run: voicebattle autostart on. Then log in again.
    [darwin] { microphone_silent } In System Settings, under Privacy and Security, Microphone, allow this terminal. Typing works.
    [win32] { microphone_silent } In Windows's privacy settings, under Microphone, allow desktop apps. Typing works.
   *[other] { microphone_silent } Typing works.
}

## The loudspeaker

no_speaker = I cannot use a loudspeaker: { $why }. The game goes on in text.
speaker_lost = The loudspeaker has stopped. Check its plug. The game goes on in text.
speaker_back = The loudspeaker is working.

## The private device, which plays secrets

private_device_failed = The private device is not working, so I will ask before saying a secret.
private_back = The private device is working.
# $why is a sentence with no full stop: one of the next four, or why the device will not open.
no_private_device = { $why }. The private device is not working, so I will ask before saying a secret.
private_unknown = I cannot tell where the private device's sound goes
private_shared = It is the room's own loudspeaker
private_built_in = It would play through the computer's own loudspeaker
private_moved = Its sound would go to another device

## Any device

no_such_device = { $kind ->
    [input] There is no microphone called { $name }. To hear the names, run: voicebattle doctor.
   *[output] There is no loudspeaker called { $name }. To hear the names, run: voicebattle doctor.
}
using_other_device = Using { $name } instead.
# The sound now goes through another device.
now_using = It is now { $name }.

## Why a device will not open. Each is the $why of another message.

no_device_found = none was found
device_will_not_open = { $name } will not open, and may be in use ({ $why })
not_a_microphone = it would hear only the loudspeaker
no_portaudio = { $system ->
    [linux] PortAudio is missing or will not start. To get it, run: sudo apt install libportaudio2
   *[other] PortAudio is missing or will not start
}

## Hearing

deaf_while_sounding = There is no echo canceller here, so speak when I have finished.
running_behind = This machine is hearing slowly. Please wait for each reply.
sound_dropped = I missed some of that. Please say it again.
hearing_failed = I could not hear that: { $why }. Say it again, or type it.
hearing_myself = I keep hearing myself. For a few minutes, please speak when I have finished.

## The voice

no_voice = I have no voice: { $why }. The game goes on in text, and I will keep trying.
voice_lost = I have lost my voice. I will keep trying, and will speak when it is back.
voice_back = My voice is back. To hear the last reply, say "repeat".
unknown_voice = There is no voice called { $name }, so I am using the usual one.
no_voice_for_language = This computer has no English voice, so I may be hard to understand. Add one in the system's speech settings, or say "natural voice".

## A screen reader

reader_is_a_voice = I cannot reach a screen reader, so Speech Dispatcher is speaking, with no braille. For lines that your screen reader can read, say "screen reader on".

## Why a voice will not speak. Each is the $why of another message.

synthesiser_will_not_start = { $system ->
    [linux] { $why }. To get one, run: sudo apt install espeak-ng
    [win32] { $why }. Add an English voice in Windows's settings, under Speech
   *[other] { $why }
}
child_stopped = { $program ->
    [synthesiser] the synthesiser stopped
    [screen_reader] the screen reader stopped
   *[natural_voice] it stopped
}
child_does_not_answer = { $program ->
    [synthesiser] the synthesiser does not answer
    [screen_reader] the screen reader does not answer
   *[natural_voice] it does not answer
}
game_is_closing = the game is closing
