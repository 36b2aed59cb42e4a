### Microphones, loudspeakers and the system's voice.

## The microphone

no_microphone = No puedo usar el micrófono: { $why }. Conecta uno, o juega escribiendo.
microphone_lost = El micrófono dejó de funcionar. Revisa su conexión. Tu partida está a salvo, y puedes escribir.
microphone_back = El micrófono ya funciona.
microphone_silent = Por el micrófono solo llega silencio. Comprueba que no esté silenciado.
microphone_silent_here = { $asker ->
    [launchd] Por el micrófono solo llega silencio, porque macOS no deja que el juego lo use cuando arranca así. Para arreglarlo, ejecuta: voicebattle autostart on. Luego vuelve a iniciar sesión.
    [darwin] { microphone_silent } En los ajustes del sistema, entra en Privacidad y seguridad, Micrófono, y da permiso a esta terminal. Puedes escribir.
    [win32] { microphone_silent } En la configuración de privacidad de Windows, entra en Micrófono y permite las aplicaciones de escritorio. Puedes escribir.
   *[other] { microphone_silent } Puedes escribir.
}

## The loudspeaker

no_speaker = No puedo usar el altavoz: { $why }. El juego sigue por escrito.
speaker_lost = El altavoz dejó de funcionar. Revisa su conexión. El juego sigue por escrito.
speaker_back = El altavoz ya funciona.

## The private device, which plays secrets

private_device_failed = El dispositivo privado no funciona, así que preguntaré antes de decir un secreto.
private_back = El dispositivo privado ya funciona.
no_private_device = { $why }. El dispositivo privado no funciona, así que preguntaré antes de decir un secreto.
private_unknown = No sé adónde va el sonido del dispositivo privado
private_shared = Es el mismo altavoz que oyen todos
private_built_in = Sonaría por el altavoz del propio equipo
private_moved = Su sonido iría a otro dispositivo

## Any device

no_such_device = { $kind ->
    [input] No hay ningún micrófono llamado { $name }. Para oír los nombres, ejecuta: voicebattle doctor.
   *[output] No hay ningún altavoz llamado { $name }. Para oír los nombres, ejecuta: voicebattle doctor.
}
using_other_device = En su lugar uso { $name }.
now_using = Ahora es { $name }.

## Why a device will not open

no_device_found = no encontré ninguno
device_will_not_open = { $name } no se abre, y quizá esté en uso ({ $why })
not_a_microphone = solo oiría el altavoz
no_portaudio = { $system ->
    [linux] PortAudio falta o no arranca. Para instalarlo, ejecuta: sudo apt install libportaudio2
   *[other] PortAudio falta o no arranca
}

## Hearing

deaf_while_sounding = Aquí no hay cancelador de eco, así que habla cuando yo termine.
running_behind = Este equipo tarda en oír. Por favor, espera cada respuesta.
sound_dropped = Me perdí una parte. Dilo otra vez, por favor.
hearing_failed = No pude oír eso: { $why }. Dilo otra vez, o escríbelo.
hearing_myself = No dejo de oír mi propia voz. Durante unos minutos, habla cuando yo termine.

## The voice

no_voice = No tengo voz: { $why }. El juego sigue por escrito, y lo seguiré intentando.
voice_lost = Me quedé sin voz. Lo seguiré intentando, y hablaré cuando vuelva.
voice_back = Ya recuperé la voz. Para oír la última respuesta, di "repite".
unknown_voice = No hay ninguna voz llamada { $name }, así que uso la habitual.
no_voice_for_language = Este equipo no tiene ninguna voz en español, así que puede costar entenderme. Añade una en los ajustes de voz del sistema, o di "voz natural".

## A screen reader

reader_is_a_voice = No encuentro ningún lector de pantalla, así que habla Speech Dispatcher, sin braille. Para tener líneas que tu lector pueda leer, di "activar lector de pantalla".

## Why a voice will not speak

synthesiser_will_not_start = { $system ->
    [linux] { $why }. Para instalar una, ejecuta: sudo apt install espeak-ng
    [win32] { $why }. Agrega una voz en español en la configuración de Windows, en Voz
   *[other] { $why }
}
child_stopped = { $program ->
    [synthesiser] el sintetizador se detuvo
    [screen_reader] el lector de pantalla se detuvo
   *[natural_voice] se detuvo
}
child_does_not_answer = { $program ->
    [synthesiser] el sintetizador no responde
    [screen_reader] el lector de pantalla no responde
   *[natural_voice] no responde
}
game_is_closing = el juego se está cerrando
