### The file that `voicebattle doctor --report` writes for someone giving support.

## Headings

report_checks = Checks
report_system = System
report_libraries = Libraries
report_engines = Engines
report_timings = Timings
report_loudspeakers = Loudspeakers
report_microphones = Microphones
report_settings = Settings that have been changed
# Under a heading that has nothing else.
report_none = None.

## The system and its libraries

report_platform = System: { $name }
report_python = Python: { $version }, { $bits } bits
report_processor = Processor: { $name }, { $cores } cores, { $features }
report_arithmetic = Arithmetic: { $billions } billion operations a second
# In place of a library's version.
report_not_installed = not installed

## Engines. $part and $kind are identifiers, such as "vosk".

report_part_runs = { $part }: runs
report_model = { $stored ->
    [yes] { $kind } model: stored
   *[no] { $kind } model: not stored
}
report_detector = { $silero ->
    [yes] Speech detector: Silero
   *[no] Speech detector: Loudness
}

## Timings. $task is one of the four messages that follow.

report_timing = { $task }: { $milliseconds } ms
timing_rendering = Rendering a sentence
timing_loading = Loading the speech model
timing_encoding = Encoding a call
timing_hearing = Hearing { $seconds } seconds

## Devices and settings

# $system is the sound system, such as ALSA.
report_device = { $name } ({ $system }): { $channels } channels, { $hertz } Hz
report_settings_skipped = Settings: some lines were passed over.
# A setting whose value is not told.
report_personal_setting = { $name }: set

## What stands in for anything personal

report_hidden_path = (path)
report_hidden_name = (name)
