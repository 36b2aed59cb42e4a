### The file that `voicebattle doctor --report` writes for someone giving support.

## Headings

report_checks = Comprobaciones
report_system = Sistema
report_libraries = Bibliotecas
report_engines = Motores
report_timings = Tiempos
report_loudspeakers = Altavoces
report_microphones = Micrófonos
report_settings = Ajustes modificados
report_none = Nada.

## The system and its libraries

report_platform = Sistema: { $name }
report_python = Python: { $version }, { $bits } bits
report_processor = Procesador: { $name }, { $cores } núcleos, { $features }
report_arithmetic = Cálculo, en miles de millones de operaciones por segundo: { $billions }
report_not_installed = sin instalar

## Engines

report_part_runs = { $part }: funciona
report_model = { $stored ->
    [yes] modelo { $kind }: guardado
   *[no] modelo { $kind }: sin guardar
}
report_detector = { $silero ->
    [yes] Detector de voz: Silero
   *[no] Detector de voz: por volumen
}

## Timings

report_timing = { $task }: { $milliseconds } ms
timing_rendering = Sintetizar una frase
timing_loading = Cargar el modelo de reconocimiento
timing_encoding = Codificar una jugada
timing_hearing = Oír { $seconds } segundos

## Devices and settings

report_device = { $name } ({ $system }): { $channels } canales, { $hertz } Hz
report_settings_skipped = Ajustes: se pasaron por alto algunas líneas.
report_personal_setting = { $name }: definido

## What stands in for anything personal

report_hidden_path = (ruta)
report_hidden_name = (nombre)
