### Recordings that are read, and sound that is written to a file.

## Reading

recording_missing = There is no recording called { $path }. Give a WAV or FLAC file.
recording_unreadable = { $path } is not a recording that I can read. Give a WAV or FLAC file.
recording_bad_rate = { $path } is sampled at { $hertz } hertz. Use 8 to 192 kilohertz.
recording_too_long = { $path } is longer than the limit of { $hours } hours. Split it.
recording_damaged = { $path } is damaged: { $why }. Record it again.

## Writing

sound_unwritten = I cannot write sound to { $path }: { $why }. Choose another file.
