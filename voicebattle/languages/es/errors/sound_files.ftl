### Recordings that are read, and sound that is written to a file.

## Reading

recording_missing = No hay ninguna grabación llamada { $path }. Indica un archivo WAV o FLAC.
recording_unreadable = { $path } no es una grabación que yo pueda leer. Indica un archivo WAV o FLAC.
recording_bad_rate = { $path } está grabado a { $hertz } hercios. Usa de 8 a 192 kilohercios.
recording_too_long = { $path } supera el límite de { $hours } horas. Divídelo.
recording_damaged = { $path } está dañado: { $why }. Grábalo de nuevo.

## Writing

sound_unwritten = No puedo escribir el sonido en { $path }: { $why }. Elige otro archivo.
