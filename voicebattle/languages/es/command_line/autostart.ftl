### What `voicebattle autostart` says.

## Turning it on

autostart_at_boot = A partir de ahora, el juego arranca al encender el equipo.
autostart_at_login = A partir de ahora, el juego arranca cuando inicias sesión.
autostart_to_linger = Para que arranque sin que nadie inicie sesión, ejecuta: sudo loginctl enable-linger { $user }.
autostart_in_terminal = Se abre en una ventana de Terminal, porque macOS solo da el micrófono a las aplicaciones. Si macOS lo pregunta, permite que Terminal use el micrófono.
autostart_how = Se queda en espera hasta que digas "empieza a escuchar".
autostart_no_model = Aún no tiene modelo de reconocimiento, así que necesitará internet la primera vez.
autostart_description = voicebattle, en espera

## Whether it is on

autostart_is_on = El juego arranca solo. Para que no lo haga, ejecuta: voicebattle autostart off.
autostart_is_off = El juego no arranca solo.

## Failures

autostart_failed = No puedo cambiar el arranque automático: { $why }. Comprueba que se puede escribir en tu carpeta personal.
autostart_bad_path = Una carpeta del juego tiene un salto de línea en el nombre. Cámbiaselo y vuelve a intentarlo.
