### The rules of any version, explained aloud.

rules_title = { CAPITAL($version) }.

## The versions

choose_a_version = Elige uno así: "jugar salva". O pide las "reglas de salva".
versions_are = Están { $items }.
summary_classic = Solo agua o tocado, y el nombre del barco cuando se hunde.
summary_salvo = Una salva con un disparo por cada barco a flote, y todos caen a la vez.
summary_salvo_totals = Salva, pero solo se dice cuántos disparos aciertan.
summary_salvo_1931 = Salva, siempre de seis disparos.
summary_silent = Solo agua o tocado. No se anuncian los hundimientos.
summary_small = 8 por 8.
summary_wide = 8 por 12, con un submarino de una casilla.
summary_large = 15 por 15, con seis barcos.
summary_huge = 26 por 26, con siete barcos largos.
summary_advanced = Misiles, torpedos, sonar y aviones.
summary_islands = Encuentra al cautivo en las islas y hunde la flota.
summary_shapes = Barcos de cualquier forma, colocados casilla a casilla.
summary_aliens = La Flota 2 tiene naves de formas extrañas.
summary_free_for_all = Tres o cuatro bandos, y cualquiera puede ser la máquina.

## Turns

rule_free = Cada bando dispara cuando quiere. Di qué bando dispara.
rule_until_miss = Disparas hasta que fallas.
rule_afloat = En cada turno tienes un disparo por cada barco tuyo a flote.
rule_shots = { $count ->
    [one] Hay un disparo por turno.
   *[other] Hay { $count } disparos por turno.
}
rule_unequal_shots = Disparos por turno: { $shares }.
side_has_shots = { $side_the } tiene { $count }
rule_volley = Elige toda la salva y luego di "fuego". Los disparos caen a la vez.
rule_equal_rounds = La última ronda se juega entera, así que puede haber empate.
rule_many_sides =
    Juegan tres o cuatro bandos, y gana el último a flote. Para cuatro, di "4 bandos".
    Di a quién atacas, como en "Flota 3, B3, fuego".

## What is announced

announce_names = Con cada acierto se dice qué barco es.
announce_sinkings = Solo oyes agua o tocado, y el nombre del barco cuando se hunde.
announce_silent = Solo oyes agua o tocado. No se nombra ningún barco ni se anuncian los hundimientos.
announce_totals = Solo oyes cuántos disparos aciertan, y el nombre de cada barco que se hunde.

## The grid and the ships

rule_grid = El tablero tiene { $rows } filas y { $columns } columnas, hasta { $corner }.
rule_free_shapes = Los barcos pueden tener cualquier forma, con sus casillas unidas por un lado. Se colocan casilla a casilla.
rule_fleet = Los barcos son: { $items }.
rule_fleet_of_side = { CAPITAL($side_the) } tiene: { $items }.
straight_ship = { $ship } de { $size }
shaped_ship = { $ship } de { $size } con forma propia
rule_islands = Las islas son { $items }.
rule_captive = Cada bando esconde a un cautivo en una. Para ganar, encuéntralo y hunde la flota.
rule_no_touching = Los barcos no pueden tocarse, ni por una esquina.

## One rule, for the game in play

win = { $count ->
    [one] Hunde el barco enemigo antes de que hundan el tuyo. Se hunde cuando aciertas todas sus casillas.
   *[other] Hunde los { $count } barcos enemigos antes de que hundan los tuyos. Un barco se hunde cuando aciertas todas sus casillas.
}
win_on_islands = Hunde todos los barcos enemigos y encuentra a su cautivo en una isla, antes de que te hagan lo mismo.
win_among_many = Gana el último bando con un barco a flote. Un barco se hunde cuando aciertas todas sus casillas.
win_daily = Hunde toda la flota con los menos disparos que puedas. Ella no dispara.
shots_daily = Tienes todos los disparos que necesites, de uno en uno. Cuantos menos, mejor.
no_extra_shot = Acertar no da otro disparo.
no_weapons_here = Este juego solo tiene disparos normales. Para tener armas, empieza una partida con "jugar avanzado".
about_touching = { $touching ->
    [yes] Los barcos pueden tocarse, pero no compartir casilla.
   *[no] Los barcos no pueden tocarse, ni por una esquina.
}
about_diagonal = { $shapes ->
    [free] Un barco puede doblarse, pero sus casillas se unen por un lado, nunca solo por una esquina.
    [own] Ningún barco va en diagonal. Algunos tienen forma propia, y giran por cuartos de vuelta.
   *[straight] Ningún barco va en diagonal. Todos van rectos, en horizontal o en vertical.
}
about_hit = Tocado significa que el disparo dio en un barco. { $turn ->
    [until-miss] Te da otro disparo.
   *[other] { $announce ->
        [names] En este juego también oyes qué barco es.
        [totals] En este juego oyes cuántos disparos aciertan, pero no cuáles.
       *[other] En este juego no oyes qué barco es.
    }
}
about_miss = Agua significa que en esa casilla no había ningún barco. { $turn ->
    [until-miss] Con eso termina tu turno.
   *[other] No hace falta volver a probarla.
}
about_sunk = Hundido significa que se acertaron todas las casillas de un barco. { $announce ->
    [silent] En este juego nadie te avisa cuando pasa.
   *[other] { $turn ->
        [ships] Desde entonces, su bando tiene un disparo menos por turno.
       *[other] Húndelos todos para ganar.
    }
}
about_salvo = Una salva son varios disparos que se eligen antes de que caiga ninguno. { $volley ->
    [yes] En este juego, cada turno es una salva.
   *[no] En este juego no hay, pero "jugar salva" empieza uno que sí tiene.
}
about_moving = { $board ->
    [table] Desde la primera jugada, los barcos se quedan donde están.
    [alone] Hasta el primer disparo puedes mover un barco, como en "mueve el submarino". Después, ninguno se mueve.
   *[shared] Puedes mover un barco hasta que todas las flotas estén colocadas. Después, ninguno se mueve.
}
about_game = Cada bando esconde sus barcos en un tablero. Tú adivinas dónde están los del enemigo: dices una letra y un número, y oyes si acertaste.
about_side = Una flota son los barcos de un bando. { $board ->
    [alone] Tú tienes una, y la máquina tiene la otra.
   *[other] Cada jugador tiene la suya.
}
about_incoming = Cuando digo enemigo, es que tu rival ataca tus barcos. A continuación oyes en qué casilla.
about_accuracy = La puntería es cuántos de tus disparos dan en un barco, de cada cien.
about_afloat = Un barco está a flote mientras no lo hundan.
about_quick_fire = Con el fuego rápido, basta decir la casilla para disparar, sin decir "fuego".
about_undo = Deshacer anula lo último que hiciste, como un disparo o un cambio de ajuste.
about_fire = Si dices solo la casilla, apuntas. Al decir "fuego", disparas.
about_team = En un equipo se dispara por turnos. Si alguien no está, cualquiera puede jugar en su lugar. También puedes decirme quién entra o quién se va.
about_cross = El misil en equis alcanza una casilla y las 4 de sus esquinas. El portaaviones lleva 2 misiles, en equis o en cruz.
about_plus = El misil en cruz alcanza una casilla y las 4 de sus lados. El portaaviones lleva 2 misiles, en equis o en cruz.
about_block = El misil grande alcanza una zona de 3 por 3. El acorazado lleva uno.
about_across = El misil de fila alcanza 3 casillas en horizontal. El destructor lleva 2 misiles, de fila o de columna.
about_down = El misil de columna alcanza 3 casillas en vertical. El destructor lleva 2 misiles, de fila o de columna.
about_torpedo = Un torpedo sale de un borde, recorre una fila o una columna y da en el primer barco que encuentra. El submarino lleva 2.
about_sonar = El sonar te dice si hay un barco en una zona de 3 por 3, y si es el submarino. Gasta tu turno y no causa daño.
about_aircraft = Los aviones observan 4 casillas y te dicen en cuáles hay barco. Gastan tu turno y no causan daño.
about_missiles = Un misil alcanza varias casillas a la vez: 5 en equis o en cruz, 9 el grande, y 3 el de fila o de columna. Cada uno gasta tu turno.

## Weapons

help_weapons =
    Cada arma gasta tu turno, y se pierde con su barco.
    El portaaviones lleva 2 misiles de 5 casillas: "misil en equis" o "misil en cruz".
    El acorazado lleva un "misil grande", de 3 por 3.
    El destructor lleva 2 de 3 casillas en línea: "misil de fila" o "misil de columna".
    El submarino lleva 2 torpedos, que van desde un borde hasta el primer barco.
    También tiene sonar, que detecta barcos en 3 por 3.
    Los aviones del portaaviones observan 4 casillas.
    Di un arma y una casilla, como "sonar E5" o "torpedo fila C". Escucha su alcance y di "fuego".
