### What the game says about the sitting itself: its pace, saves, names, standby and the screen.

goodbye = Adiós.
quoted = { $speaker }: { $text }

## Pace

say_more = Para oír el resto, di "más".
say_next = Di "siguiente".
will_wait = Me detendré tras cada disparo de la próxima salva. Para avanzar, di "siguiente".
waiting_for_next = Espero. Di "siguiente" para oír un disparo, o "continúa" para oír el resto.
stopped = Me callo.

## Undoing what is no move of the game

undone = Deshecho.
no_such_change = No hay un cambio así que deshacer.
cannot_undo = Eso no se puede deshacer.

## Secrets

spoken_privately = Lo dije por el dispositivo privado.
sent_to_seat = Lo envié al teléfono { $side_of }.
not_shown = (No se muestra.)

## Saving, and the log

saved = Tu partida está guardada.
saved_always = Tu partida está guardada. La guardo después de cada jugada.
nothing_to_save = No hay ninguna partida en marcha que guardar.
not_saved = No puedo guardar esta partida, porque el disco no lo permite.
nothing_to_bring_back = No hay ninguna partida anterior que recuperar.
log_unwritable = No puedo escribir el registro en { $path }: { $why }. Elige otro archivo.
log_failed = No puedo escribir el registro: { $why }. La partida sigue, y lo seguiré intentando.
log_back = El registro vuelve a escribirse.

## Names

named = { CAPITAL($side_the) } es { $name }.
names_are = { $names_count ->
    [one] Te llamas { $names }.
   *[other] Juegan { $names }.
}
no_names = Aún no sé cómo te llamas. Dímelo cuando quieras.
name_too_long = Un nombre puede tener hasta { $limit } caracteres.
name_dropped = Quité el nombre { $name }.
keep_record = Aquí se jugaron partidas sin nombre. ¿Las guardo en el historial de { $name }? Di sí o no.
record_kept = Ese historial ahora es de { $name }.
record_left = { $name } empieza un historial nuevo.
no_such_player = Ese bando no lo lleva ninguna persona.
name_kept = Muy bien.
names_forgotten = Ya olvidé los nombres.

## Starting, and standby

still_loading = Aún no te oigo: se está cargando el modelo de reconocimiento. Te aviso cuando pueda.
ready_to_hear = Ya te escucho.
by_keyboard = Puedes jugar escribiendo.
will_try_again = Volveré a intentarlo más tarde.
standing_by = Batalla naval, en espera. Para jugar, di "empieza a escuchar".
to_play_again = Para volver a jugar, di "empieza a escuchar".
microphone_is_late = La batalla naval no encuentra ningún micrófono. Conecta uno, y te aviso cuando pueda oírte.

## Screen readers

reader_is_running = Hay un lector de pantalla en marcha, así que hablaré sin escribir. Para que lea por mí, di "activar lector de pantalla".
reader_back = El lector de pantalla vuelve a funcionar.
no_screen_reader = No encuentro ningún lector de pantalla, así que escribiré las respuestas en esta terminal.
