### How each setting is read out, by its name in the settings file.

# Each sentence adds the ending that agrees with its setting.
on_or_off = { $value ->
    [yes] activad
   *[no] desactivad
}

setting_rate = Velocidad: { $value } palabras por minuto.
setting_voice = Voz: { $value }.
usual_voice = Esta es la voz habitual.
setting_speech_volume = Volumen de la voz: { $value }.
setting_effects_volume = Volumen de los efectos: { $value }.
setting_verbosity = { $value ->
    [terse] Detalle breve.
    [full] Detalle completo.
    [original] Estilo original. Para volver, di "estilo normal".
   *[normal] Detalle normal.
}
setting_nato = Alfabeto OTAN { on_or_off }o.
setting_tunes = Música { on_or_off }a.
setting_mono = Sonido mono { on_or_off }o.
setting_pegs = Clavijas { on_or_off }as.
setting_wake = Palabra clave { on_or_off }a.
setting_silent_placement = Colocación silenciosa { on_or_off }a.
setting_view = Vista { on_or_off }a.
setting_flash = Destellos { on_or_off }os.
setting_banter = Bromas { on_or_off }as.
setting_natural_voice = Voz natural { on_or_off }a.
setting_quick_fire = { $value ->
    [yes] Fuego rápido activado. Ahora basta decir la casilla.
   *[no] Fuego rápido desactivado.
}
setting_shut_off = { $value ->
    [0] No me apago nunca.
    [one] Me apago tras un minuto sin jugar.
   *[other] Me apago tras { $value } minutos sin jugar.
}
setting_confirm = { $value ->
    [always] Confirmo siempre.
    [never] No confirmo nunca.
   *[doubt] Confirmo si hay dudas.
}
setting_screen_reader = { $value ->
    [lines] Lector de pantalla activado.
    [direct] Lector de pantalla directo.
   *[off] Lector de pantalla desactivado.
}
setting_push_to_talk = { $value ->
    [yes] Pulsar para hablar, activado. Pulsa { $talk } y habla. Para quitarlo, di "vuelve a escuchar".
   *[no] Pulsar para hablar, desactivado.
}
setting_keypad = { $value ->
    [yes] Modo teclado activado. Pulsa { $help } para oír las teclas, o { $leave } para volver a escribir.
   *[no] Modo teclado desactivado.
}
setting_aim_lasts = { $value ->
    [0] La mira no se quita sola.
   *[other] La mira dura { $value } segundos.
}
setting_doubt_lasts = { $value ->
    [0] Las preguntas no caducan.
   *[other] Una pregunta dura { $value } segundos.
}

## When a change cannot be made or stored

setting_runs_from = Eso va de { $least } a { $most }.
no_other_voice = No hay otra voz que elegir.
not_remembered = No pude guardar ese ajuste: { $why }. Ya está en uso, y lo seguiré intentando.
settings_stored = Tus ajustes ya están guardados.
