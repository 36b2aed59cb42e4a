### What `voicebattle --help` and each command's `--help` print. Write a percent sign twice.

## Commands

program_description = La batalla naval electrónica y parlante, jugada con la voz.
command_play = juega una partida (es lo habitual)
command_companion = arbitra un tablero de verdad, o juega contra él
command_hear = muestra qué entendería el juego en unas grabaciones
command_patterns = enumera las formaciones
command_simulate = enfrenta a la máquina con flotas al azar
command_rules = enumera las versiones, o explica una
command_model = descarga o importa un modelo de voz, o enumera los que hay
command_doctor = revisa el altavoz, la voz, el modelo y el micrófono
command_autostart = deja el juego en espera al iniciar sesión o al encender
command_language = enumera lo que falta o está mal en la carpeta de un idioma
command_print = crea páginas en letra grande y para braille

## Flags

flag_version = muestra la versión del programa y termina
flag_language = el idioma en que oye y habla
flag_model = la carpeta o el archivo comprimido de un modelo
flag_no_download = no descarga ningún modelo
flag_device = el nombre de un dispositivo, o parte de él
flag_rules = una versión, o un archivo de reglas de la casa
flag_patterns = tus propias formaciones
flag_names = los jugadores, en orden
flag_name = un jugador; se puede repetir
flag_input = ARCHIVO es WAV o FLAC
flag_seed = hace que el azar se pueda repetir
flag_log = escribe los sucesos como líneas JSON
flag_private_speaker = un dispositivo para los secretos, como unos auriculares
flag_phones = ofrece una consola privada en el teléfono de cada jugador
flag_phones_address = lo mismo, en esta dirección
flag_cards = toma los códigos de formación de las tarjetas privadas
flag_equal_rounds = juega entera la última ronda
flag_wake_word = solo obedece tras esta palabra
flag_shut_off = tiempo sin jugar antes de apagarse; 0 es nunca
flag_keypad = una pulsación por cada tecla de la consola
flag_push_to_talk = solo escucha tras pulsar el tabulador
flag_standby = espera a oír "empieza a escuchar", y vuelve a esperar tras "salir"
flag_view = muestra los dos tableros en la terminal
flag_report = escribe además un informe para quien te dé soporte
flag_shuffle = reparte tarjetas privadas nuevas

## What a flag takes. Words in lower case are typed as they stand.

value_command = ORDEN
value_path = RUTA
value_name = NOMBRE
value_file = ARCHIVO
value_folder = CARPETA
value_word = PALABRA
value_minutes = MINUTOS
value_number = NÚMERO
value_address = EQUIPO:PUERTO
value_language = CÓDIGO|CARPETA
value_rules = NOMBRE|ARCHIVO
value_input = microphone|text|ARCHIVO
value_output = speaker|none|ARCHIVO.wav
value_model = vosk|whisper|voice|RUTA

## Jugar a distancia

value_code = CÓDIGO
value_url = URL
flag_invite = pide un código para que un amigo se una a distancia
flag_join = te une al amigo que te dio este código
flag_relay = el servidor en el que se encuentran los amigos, como ws://127.0.0.1:4000/v1
