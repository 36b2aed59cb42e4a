### A library that cannot run on this machine.

## What cannot run

cannot_run = { $engine } no funciona en este equipo. { $why }
silero_replaced = El detector de voz habitual no funciona aquí. { $why } Uso otro, y puedes jugar como siempre.
echo_replaced = El cancelador de eco no funciona aquí. { $why }

## Causes

native_absent = Su biblioteca no está instalada.
native_lacks = Este procesador no tiene { $feature }.
native_too_old = A este procesador le falta una instrucción que usa su biblioteca.
native_crashes = Su biblioteca falla. Vuelve a instalar el juego.
native_hangs = Su biblioteca no responde. Reinicia el equipo, o vuelve a instalar el juego.
native_needs_runtime = A su biblioteca le falta una DLL. Instala el paquete redistribuible de Visual C++ de Microsoft, o usa el instalador del juego.
native_needs_library = Necesita la biblioteca del sistema { $name }. Instálala con tu gestor de paquetes.
native_fails = Su biblioteca no arranca: { $why }. Vuelve a instalar el juego.

encoder_damaged = Sus archivos están dañados. Vuelve a instalar voicebattle.
