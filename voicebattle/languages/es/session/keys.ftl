### The keyboard. Each $variable is the name of the key for that action, from keys.toml.

shifted = Mayús { $key }
unknown_key = Esa tecla no hace nada. Pulsa { $help } para oír la ayuda.

help_keys =
    { $arrows_moved ->
        [yes] Escribe una orden y pulsa Intro. Con "teclado" basta una tecla por orden. Ahí, { $up } es arriba; { $down }, abajo; { $left }, izquierda; y { $right }, derecha.
       *[no] Escribe una orden y pulsa Intro. Las flechas mueven la mira. Con "teclado" basta una tecla por orden.
    }
    { $yellow_moved ->
        [yes] En ese modo, las teclas amarillas son { $yellow_1 }, { $yellow_2 }, { $yellow_3 }, { $yellow_4 }, { $yellow_5 }, { $yellow_6 }, { $yellow_7 }, { $yellow_8 }, { $yellow_9 }, { $yellow_10 }.
       *[no] En ese modo, las teclas amarillas son del 1 al 9, y el 0.
    }
    { $enter } confirma, { $fire } dispara, { $switch_on } enciende.
    { $yes } es sí. { $no }, no. { $cancel }, cancelar. { $back }, atrás. { $undo }, deshacer. { $repeat }, repetir. { $more }, más. { $help }, ayuda. { $quit }, salir.
    { $score } es el marcador. { $whose_turn }, a quién le toca. { $ships_left }, qué barcos quedan. { $my_hits }, mis aciertos. { $hint }, pista.
    { $last_shot } es el último disparo. { $last_shots }, los tres últimos.
    { $my_ships } es mis barcos. { $my_next_ship }, mi siguiente barco. { $enemy_ship }, dónde puede estar el siguiente barco enemigo.
    Donde está la mira: { $square }, la casilla. { $row }, su fila. { $column }, su columna. { $around }, alrededor.
    { $aim_keys_moved ->
        [yes] En tu propio tablero: { $my_square }, la casilla. { $my_row }, su fila. { $my_column }, su columna. { $my_around }, alrededor.
       *[no] Con Mayús, esas mismas son para tu propio tablero.
    }
    { $plus_ten } suma diez a la siguiente tecla amarilla. { $next_side } cambia de bando o de objetivo.
    { $next_weapon } cambia de arma. { $random } coloca la flota al azar.
    { $wait } es espera. { $next }, siguiente. { $miss }, agua. { $hit }, tocado. { $sunk }, hundido.
    { $speed_keys_moved ->
        [yes] { $slower } es más despacio. { $faster }, más rápido.
       *[no] Los corchetes son más despacio y más rápido.
    }
    { $clear } borra lo marcado. { $prompt_help } explica qué hacer ahora. { $talk } es pulsar para hablar.
    { $type } te deja escribir una orden. { $leave } sale del modo teclado.

## Mistakes in the settings file

key_wanted = una sola tecla, como F, Mayús F, Espacio o F2
talk_key_wanted = una tecla con la que no empiece ninguna orden, como Tabulador, Espacio o F2
key_clash = Los ajustes key_{ $action } y key_{ $other } tienen la misma tecla, { $key }, así que key_{ $action } se queda como estaba. Elige otra tecla para key_{ $other }.
