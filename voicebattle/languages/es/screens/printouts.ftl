### The pages that `voicebattle print` writes. Words in double quotes are commands.

## A pattern, in the book or on a card

printout_pattern = Código { $code }
printout_ship_position = { CAPITAL($ship) }: { $first } a { $last }

## The book of patterns

printout_book = Formaciones
printout_book_introduction = { $own ->
    [yes] Coloca tus barcos como se indica, y di el código seguido de "intro".
   *[no] Coloca tus barcos como se indica, y di el código seguido de "intro". Solo la C8 coincide con el folleto original.
}

## Private cards

printout_card = Tarjeta privada { $side_of }
printout_named_card = Tarjeta privada { $side_of }: { $player }
printout_card_introduction = No le muestres esta tarjeta a nadie. Di "usar tarjetas", y luego un código de aquí seguido de "intro". Usa cada código una sola vez: tras la partida, tu rival lo conoce.

## Empty grids

printout_grids = Tableros
printout_grids_introduction = Barcos: { $ships }.
printout_ship_size = { $ship } de { $squares }
printout_target_grid = Tablero de tiro: tus disparos
printout_ocean_grid = Tablero de barcos: tu flota
printout_row = Fila

## What to say. In each section the first line is the heading.

printout_commands = Qué decir
printout_commands_introduction = Son ejemplos: también valen tus propias palabras, dichas o escritas. Si dudas, di "ayuda".
printout_commands_start =
    Empezar
    "juego uno"
    "un jugador"
    "nivel dos"
    "árbitro"
    "atrás"
printout_commands_place =
    Colocar barcos
    "C ocho intro"
    "al azar"
    "A uno horizontal"
    "gíralo"
printout_commands_shoot =
    Disparar
    "B tres fuego"
    "Bravo tres fuego"
    "no, D tres"
    "cancelar"
    "deshacer"
printout_commands_answer =
    Responder
    "agua" o "tocado"
    "tocado, portaaviones"
    "hundiste mi acorazado"
    "B tres era tocado"
    "cambiar el turno"
    "seguir jugando"
printout_commands_ask =
    Preguntar
    "qué hay en B tres"
    "fila C"
    "mis barcos"
    "qué barcos quedan"
    "marcador"
    "pista"
    "revisa mis clavijas"
printout_commands_any_time =
    En cualquier momento
    "repite"
    "espera" y "siguiente"
    "más rápido" o "más lento"
    "deja de escuchar"
    "vuelve a escuchar"
    "nueva partida" o "salir"
printout_keys = Teclas
