### "Aprende mi voz" and "olvida mi voz".

voice_of = Para { $name_the }.

## The lesson

lesson_opening = Te diré { $count } jugadas. Repite cada una con tu voz de siempre. No se dispara nada. Para dejarlo, di "basta".
lesson_call = { $square }.
lesson_second_round = Bien. Otra vez desde la A.
lesson_last_round = Última vuelta.
lesson_again = Una vez más.
lesson_how = Repíteme la jugada, o di "siguiente" o "basta".
lesson_unanswered = No oigo nada, así que termino la lección.
lesson_done = Ya aprendí tu voz. Para borrarla, di "olvida mi voz".
lesson_in_part = Fin de la lección. Guardé lo que aprendí.
lesson_left = Fin de la lección. No cambió nada.
lesson_needs_ears = Para aprender tu voz necesito oírla. Abre el juego con un micrófono.

## Forgetting

voice_forgotten = Ya olvidé tu voz.
voice_unknown = No sé nada de tu voz.
voice_not_erased = Ya no uso lo que aprendí de tu voz. Aún no puedo borrarlo del disco, pero lo seguiré intentando.
