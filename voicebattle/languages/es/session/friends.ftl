### Playing a friend at a distance. The English file explains each variable.
### A friend's gender is never known, so one with no name is "tu rival".

friend_unnamed = tu rival
    .the = tu rival
    .of = de tu rival
    .to = a tu rival
friend_numbered = Amigo { $number }
friend_numbered_and_named = Amigo { $number }, { $name }

## Meeting

friend_server =
    Me conectaré con tu rival a través del servidor { $server }.
    Ese servidor ve las direcciones de internet de los dos equipos, y cuándo se comunican. No puede leer nombres, barcos, disparos ni mensajes.
friend_not_installed = Para jugar a distancia hace falta la biblioteca magic-wormhole, que no está instalada. La página del manual sobre los amigos explica cómo añadirla.
friend_getting_code = Estoy pidiendo un código.
friend_code =
    Tu código es { $text }.
    Tu rival dice "unirme a un amigo", y después ese código. Para oírlo otra vez, di "repite el código" o "deletrea el código".
friend_no_code = No hay ninguna invitación abierta. Para pedir un código, di "invitar a un amigo".
friend_own_code = Ese es tu propio código. Tu rival tiene que decírselo a su juego.
friend_invitation_ended = Cancelé la invitación.
friend_invitation_cut_off = Perdí la conexión con el servidor, así que tu rival aún no puede unirse. Lo seguiré intentando. Revisa tu conexión a internet, o di "cancelar".
friend_invitation_stands = El servidor vuelve a responder, y tu código sigue sirviendo.
friend_ask_code = Di o escribe las { $length } cifras del código que te dieron.
friend_code_so_far = { $digits }. { $count ->
    [one] ¿Y la cifra que falta?
   *[other] ¿Y las { $count } cifras que faltan?
}
friend_read_back_code = El código es { $digits }. ¿Es correcto? Di sí o no.
friend_code_mistaken = Tengo { $digits }. Ese código no es válido: alguna cifra está mal. Compruébalo con tu rival y dímelo otra vez, o di "cancelar".
friend_code_too_long = Son demasiadas cifras. Dime otra vez las { $length } cifras, o di "cancelar".
friend_code_help = Tu rival consigue un código diciendo "invitar a un amigo". Dime sus cifras, todas seguidas o por partes. Con "no" empiezas de nuevo, y con "cancelar" lo dejas.
friend_bad_code = Ese código no es válido. Un código tiene { $length } cifras, como 1234-5674, y la última comprueba las demás. Pide que te lo lean otra vez.
friend_joining = Conectando con tu rival.
friend_has_joined = { CAPITAL($friend) } se unió a la partida.
friend_was_joined = Te uniste a la partida { $friend_of }.
friend_needs_a_name = Para que te recuerde por tu nombre, di: me llamo, y después tu nombre.
friend_is_called = Tu rival se llama { $friend }.

## Failures

friend_invitation_failed = { $cause ->
    [wrong_code] Alguien probó un código equivocado, así que el tuyo ya no sirve. Para pedir otro, di "invitar a un amigo".
    [unreachable] { friend_failed }
    [refused] { friend_failed }
    [other_release] { friend_failed }
    [bad_message] { friend_failed }
    [rejected] { friend_failed }
   *[other] La invitación se cortó antes de que tu rival pudiera unirse. Para pedir otro código, di "invitar a un amigo".
}
friend_failed = { $cause ->
    [unreachable] No puedo conectar con el servidor { $text }. Revisa tu conexión a internet e inténtalo de nuevo, o elige otro servidor con el ajuste relay.
    [refused] El servidor { $text } está lleno o no nos atiende. Inténtalo más tarde, o elige otro servidor con el ajuste relay.
    [wrong_code] Ese código es incorrecto, y cada código admite un solo intento. Pide otro a tu rival, y después di "unirme a un amigo".
    [other_release] Tu rival tiene una versión de voicebattle que no es compatible con esta, así que me detuve. Instalen la última en los dos equipos, y vuelvan a intentarlo.
    [bad_message] El juego de tu rival envió un mensaje que incumple las reglas o no tiene sentido, así que me detuve. Si vuelve a pasar, di "invitar a un amigo" para empezar de cero.
    [rejected] El juego de tu rival no pudo aceptar un mensaje de este, y se detuvo. Si vuelve a pasar, di "invitar a un amigo" para empezar de cero.
   *[other] Nadie espera con ese código. Es incorrecto, o caducó, o tu rival usa otro servidor. Pide uno nuevo, y después di "unirme a un amigo".
}

## What is awaited

friend_awaited_joining = Esperando a que tu rival se una.
friend_place_meanwhile = Mientras tanto puedes colocar tus barcos. Di "al azar" o "a mano".
friend_awaited_start = Esperando a que { $friend } empiece una partida contigo. Para dejar de esperar, di "cancelar".
friend_awaited_ships = Esperando a que { $friend } coloque sus barcos.
friend_awaited_shot = Esperando a que { $friend } dispare.
friend_awaited_answer = Esperando la respuesta del juego { $friend_of }.
friend_awaited_consent = Esperando a que { $friend } permita deshacer.
friend_awaited_fleet = Esperando la flota { $friend_of }, para comprobar que la partida fue limpia.
friend_awaited_agreement = Esperando a que { $friend } diga que sí.
friend_awaited_return = Esperando a que { $friend } se conecte.
friend_advice_waiting = Mientras esperas, pregunta por el tablero, o envía un mensaje, como "dile buena suerte".
friend_your_turn = Te toca.
friend_fire_at_will = Fuego a discreción.
friend_has_placed = { CAPITAL($friend) } ya colocó sus barcos.

## Help

friend_help =
    Para enviar un mensaje a tu rival, di por ejemplo "dile buen tiro". Para no oír ninguno, di "silenciar mensajes".
    "Deshacer" pide permiso a tu rival. "Salir" guarda la partida para otro día, y "mis amigos" te dice cómo van.
friend_invitation_help = Léele el código a tu rival. Di "repite el código", "deletrea el código" o "cancelar". Para jugar a otra versión, di su nombre, como "salva".
help_friends =
    Para jugar con alguien que está en otro equipo, di "invitar a un amigo", y léele el código.
    Tu rival dice "unirme a un amigo", y después el código.
    Otro día, cada cual dice "jugar con mi amigo", y no hace falta código.
    { friend_help }

## Coming and going

friend_is_here = { CAPITAL($friend) } ya está aquí.
friend_away =
    { $cause ->
        [left] { CAPITAL($friend) } se fue.
        [lost] Perdí la conexión con { $friend }.
        [unreachable] No puedo conectar con el servidor { $text }. Revisa tu conexión a internet.
        [refused] El servidor { $text } no nos atiende por ahora.
       *[other] { CAPITAL($friend) } no está en línea. Tiene que abrir voicebattle y decir "jugar con mi amigo".
    }
    { $unfinished ->
        [yes] La partida está guardada, y sigue en cuanto vuelvan a conectarse.
       *[no] Te aviso cuando vuelvan a conectarse.
    } Para dejar de esperar, di "nueva partida" o "salir".
friend_continue = Tienes una partida sin terminar con { $friend }. ¿Me conecto y la continuamos? Di sí o no.
friend_continue_instead = También tienes una partida sin terminar con { $friend }. ¿Prefieres continuar esa? Di sí o no.
friend_game_kept = Tu partida con { $friend } está guardada. Para volver a ella, di "jugar con mi amigo".
friend_in_use = Otra copia de voicebattle en este equipo está jugando con { $friend }. Sal primero de esa.

## Undo, another version and a rematch

friend_asks_to_undo = { CAPITAL($friend) } pide deshacer { $squares }{ $later ->
    [0] {""}
   *[other] , y todos los disparos posteriores
}. ¿Lo permites? Di sí o no.
friend_withdraws = { CAPITAL($friend) } ya no lo pide.
friend_allows_undo = { CAPITAL($friend) } lo permitió.
friend_refuses_undo = { CAPITAL($friend) } dijo que no, así que el disparo se mantiene.
friend_undo_overtaken = La partida siguió adelante, así que no se deshizo nada. Puedes volver a pedirlo.
friend_shot_overtaken = La partida cambió justo cuando disparabas, así que ese disparo no salió.
friend_proposes = { CAPITAL($friend) } propone otra versión: { $version }. ¿La empezamos? Di sí o no.
friend_wants_rematch = { CAPITAL($friend) } quiere la revancha.
friend_declines = { CAPITAL($friend) } dijo que no a una nueva partida.

## The end

friend_fair = Comprobé todas las respuestas con la flota { $friend_of }. La partida fue limpia.
friend_unfair = La partida no fue limpia. { $cause ->
    [swapped] La flota que mostró el juego { $friend_of } no coincide con la que selló al principio.
    [illegal] La flota { $friend_of } incumple las reglas.
    [unarmed] El juego { $friend_of } disparó a { $square } con un arma que ya había perdido.
   *[lied] El juego { $friend_of } dio una respuesta falsa a tu disparo a { $square }.
} No cuenta en el marcador entre ustedes.
friend_own_foul = Las respuestas de este equipo no cuadran con tu flota, así que la partida no fue limpia, y no cuenta en el marcador entre ustedes.
friend_score = En partidas ganadas, tú llevas { $won } y { $friend } lleva { $lost }.
notice_proof_at_a_distance = Cada flota se sella antes del primer disparo, y no sale de su equipo. Al final, compruebo todas las respuestas con la flota de tu rival.

## Messages

friend_sentence = { $text }.
friend_says = { CAPITAL($friend) } dice: { $text }
friend_send_sure = Tu mensaje es: { $text } ¿Se lo envío { $friend_to }? Di sí o no.
friend_sent = { $there ->
    [yes] Enviado.
   *[no] Lo enviaré cuando vuelva { $friend }.
}
friend_not_sent = No envié el mensaje.
friend_how_to_tell = Di todo el mensaje de una vez, como en "dile buen tiro".
friend_message_too_long = Un mensaje puede tener hasta { $limit } caracteres. Di uno más corto.
friend_nobody_to_tell = No estás jugando con nadie a distancia. Di "invitar a un amigo" o "unirme a un amigo".
friend_not_joined_yet = Tu rival aún no se ha unido.
setting_messages = Mensajes { $value ->
    [yes] activados.
   *[no] silenciados.
}

## Remembered friends

friend_none = Aún no tengo guardado ningún amigo. Di "invitar a un amigo" o "unirme a un amigo".
friend_if_distant = Si tu rival está en otro equipo, di "invitar a un amigo".
friend_listed = { $friend }: ganaste { $won } y perdiste { $lost }{ $unfinished ->
    [yes] , y hay una partida sin terminar.
   *[no] .
}
friend_which_to_play = Para elegir, di "jugar con el amigo { $number }", o usa su nombre.
friend_which = Para elegir, di "olvida al amigo { $number }", o usa su nombre.
friend_forget_sure = ¿Olvido { $friend_to }, con el marcador y cualquier partida sin terminar? Di sí o no.
friend_forgotten = Ya olvidé { $friend_to }.
friend_not_forgotten = El disco no me dejó borrar el archivo { $friend_of }. Lo seguiré intentando.
friend_file_damaged = No pude leer el archivo de un amigo, y lo guardé como { $path }. Para volver a jugar con esa persona, di "invitar a un amigo".
friend_file_newer = El archivo de amigo { $path } es de una versión más reciente, así que no lo toqué. Para usarlo, actualiza voicebattle.
friend_file_not_stored = No pude guardar la partida con tu rival: { $why }. Lo seguiré intentando, así que no salgas todavía.

## The console's refusals, and the setting

refusal_not_yet = Todavía no.
refusal_fleet_sealed = Tu flota está sellada, así que no puede cambiar en esta partida.
refusal_only_two_sides = Una partida a distancia solo tiene dos bandos. Elige otra versión.
refusal_not_at_a_distance = Eso no se aplica en una partida a distancia.
setting_needs_relay = { $name } debe ser la dirección de un servidor, como ws://127.0.0.1:4000/v1, y no { $given }.
