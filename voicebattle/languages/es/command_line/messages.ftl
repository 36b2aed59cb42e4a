### What is wrong with a command line, and what the smaller commands print.

name_is_a_command = { $name } es algo que me dicen los jugadores, así que no sirve como nombre. Prueba con un apodo.
ship_is_a_command = El barco { $name } se llama igual que una orden. Llámalo: barco { $number }.

## Flags that cannot be used

bad_usage = { CAPITAL($why) }. Para ver la ayuda, ejecuta: { $command } --help
not_a_whole_number = debe ser un número entero de { $low } a { $high }
bad_output = --output debe ser speaker, none o un archivo terminado en .wav, y no { $path }.
same_file_twice = --input, --output y --log deben ser archivos distintos, o se perdería uno.
no_private_cards = No hay tarjetas privadas. Para crearlas, ejecuta: voicebattle print cards.

## voicebattle patterns

listed_pattern_ship = { $ship } de { $first } a { $last }

## voicebattle model

listed_model_stored = { $kind }: { $title }, listo en { $folder }
listed_model_absent = { $kind }: { $title }, sin descargar, { $megabytes } megas
model_ready = El modelo de { $engine } está listo.

## voicebattle print

printouts_unwritten = No puedo escribir en { $folder }: { $why }. No cambié nada. Libera espacio, o elige otra carpeta.

## What the system shows as the reason why the computer does not sleep

staying_awake = Hay un juego escuchando
