### What the game says when it is not sure what a player meant.

not_caught = No te entendí.
not_understood = No entendí esto: { $text }. Di "ayuda" para saber qué decir.
take_your_time = Tómate tu tiempo.
not_understood_that = No entendí eso. Di "ayuda" para saber qué decir.
nudge = Si era para mí, no lo entendí.
line_too_long = Esa línea es demasiado larga. El límite es de { $limit } caracteres.
say_it_again = Dilo otra vez, por favor.
not_done = Entonces no hago nada.
too_early = Eso llegó antes de mi pregunta, así que no cuenta.
question_overtaken = Retiro mi pregunta.
question_lapsed = No hubo respuesta, así que retiro la pregunta.
left_undone = Esta parte no la hice: { $command }.

## Half a command

ask_number = ¿Número?
ask_letter = ¿Letra?
ask_for_the_rest = ¿Y qué más?

## A doubt

did_you_mean = ¿Quisiste decir "{ $command }"?
did_you_say = ¿Dijiste "{ $command }"?
ask_undo = { $what ->
    [change] ¿Deshago el último cambio?
    [aim] ¿Quito la mira de ahí?
   *[shot] ¿Anulo el último disparo?
}
which_square = ¿{ $squares }?
confirm_call = { $fires ->
    [yes] ¿Disparo en { $squares }?
   *[no] ¿{ $squares }?
}
confirm_call_with_direction = { $fires ->
    [yes] ¿Disparo en { $squares }, al { $direction }?
   *[no] ¿{ $squares }, al { $direction }?
}
childs_letter = { $letter } de { $word }
childs_square = { $letter } { $number }
childs_choice = ¿{ $first }, o { $last }?
teach_nato = Entiendo mejor { $word } que la letra { $letter } sola. Pruébalo la próxima vez.
was_that_at = { $result ->
    [miss] ¿El agua era en { $squares }?
    [hit] ¿El tocado era en { $squares }?
    [sunk] ¿El hundido era en { $squares }?
   *[other] ¿Esa respuesta era para { $squares }?
}
which_square_was_it = Entonces, ¿para qué casilla era esa respuesta? Si para ninguna, di "cancelar".
answer_dropped = Descarto esa respuesta.
call_dropped = No anoté { $squares }.
answer_first = { $square } sigue sin respuesta. ¿Agua o tocado? Luego repite la jugada siguiente.
is_your_name = ¿Te llamas { $name }?
are_your_names = ¿Se llaman { $names }?
unknown_ship = El reconocedor no conoce el nombre { $ship }. Llámalo: barco { $number }.

## When the game is not listening, or waits for its wake word

not_listening = Dejo de escuchar. Para despertarme, di "vuelve a escuchar".
to_wake = No estoy escuchando. Para despertarme, di "vuelve a escuchar".
begin_with = Empieza cada orden con la palabra { $word }.
