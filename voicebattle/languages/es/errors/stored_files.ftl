### Trouble with the files that the game stores for itself.

## Saved games

save_unreadable = Pasé por alto una partida guardada. { $why }
save_damaged = Una partida guardada está dañada, así que la aparté. Queda en { $path }.
save_newer = { $count ->
    [one] Una partida guardada es de un voicebattle más reciente, así que la dejé como estaba, en { $path }. Para continuarla,
   *[other] { $count } partidas guardadas son de un voicebattle más reciente, así que las dejé como estaban. Una es { $path }. Para continuarlas,
} actualiza voicebattle.
save_not_stored = No puedo guardar: { $why }. Lo seguiré intentando, pero si cierras ahora, perderás esta partida.
save_stored_again = Ya puedo guardar otra vez.

## The results of finished games

record_damaged = No puedo leer el resultado de una partida, así que no cuenta en el historial. Queda en { $path }.
record_newer = El historial no cuenta los resultados de un voicebattle más reciente, como { $path }. Los dejé como estaban. Para que cuenten, actualiza voicebattle.
record_not_stored = No puedo guardar este resultado: { $why }. Lo seguiré intentando.
record_stored = El resultado ya está guardado.

## Voice profiles

voice_profile_damaged = No puedo leer lo que aprendí de una voz. Queda en { $path }. Para empezar de cero, di "aprende mi voz".
voice_profile_newer = Lo aprendido de esta voz es de un voicebattle más reciente, así que lo dejé como estaba, en { $path }. Mientras no actualices voicebattle, lo que aprenda de esta voz se perderá al salir.
voice_profile_not_stored = No puedo guardar lo que aprendí de tu voz: { $why }. Lo seguiré intentando.
voice_profile_stored = Lo que sé de tu voz ya está al día en el disco.

## Which phone holds each seat

phone_seats_damaged = No pude leer los puestos de los teléfonos, así que todos deben volver a unirse. El archivo es { $path }.
phone_seats_newer = Los puestos de los teléfonos son de un voicebattle más reciente, así que los dejé como estaban, en { $path }. Mientras no actualices voicebattle, los teléfonos deberán volver a unirse tras cada reinicio.
phone_seats_not_stored = No puedo guardar los puestos de los teléfonos: { $why }. Tras un reinicio, quizá deban volver a unirse.

## Private cards

cards_damaged = Las tarjetas privadas de { $path } están dañadas. Para hacer otras, ejecuta: voicebattle print cards --shuffle.
cards_newer = Las tarjetas privadas de { $path } son de un voicebattle más reciente, así que las dejé como estaban. Para usarlas, imprimirlas o barajarlas, actualiza voicebattle.
