### The campaign, today's fleet and the even match.

finish_first = Hay una partida en marcha. Termínala, o di primero "nueva partida".
even_match = Partida igualada.
short_game =
    Esta es una partida corta, con letras de la A hasta la E y números del 1 al 5.
    Una letra y un número señalan una casilla del mar.
    Ya escondí tus 3 barcos. El capitán también tiene 3, y ganas si los encuentras primero.

## The campaign

mission = Misión { $number } de { $count }: { $title }.
mission_locked = Esa misión aún no está abierta. Di "campaña" para jugar la misión { $number }.
no_such_mission = Las misiones van de la 1 a la { $count }.
missions_won = Misiones ganadas: { $number } de { $count }.
mission_to_win = La siguiente es la misión { $number }: { $title }.
mission_won = Misión { $number } cumplida.
campaign_won = ¡Ganaste toda la campaña! Charquito, Percebe y Escarcha te rinden honores.
campaign_over = Ya ganaste todas las misiones. Para repetir una, di su número, como en "misión 3".

## Each mission's title and briefing

title_of_mission_1 = Alerta en el puerto
briefing_of_mission_1 =
    El capitán Charquito se coló en nuestro puerto, que va de A1 hasta H8.
    Cuando toques un barco, prueba las casillas de al lado hasta hundirlo.
title_of_mission_2 = La persecución
briefing_of_mission_2 =
    Charquito huye a mar abierto, y cada acierto te da otro disparo.
    Si no sabes adónde apuntar, di "pista", y luego pregunta "por qué".
title_of_mission_3 = Niebla
briefing_of_mission_3 =
    Con esta niebla, solo sabrás qué barco era cuando se hunda.
    Di "mis aciertos" para oír dónde queda un barco por rematar.
title_of_mission_4 = El rescate
briefing_of_mission_4 =
    Cada bando esconde a un cautivo en una isla: encuentra al de Charquito y hunde su flota.
    Di "reglas" para oír dónde están las islas.
title_of_mission_5 = Andanada
briefing_of_mission_5 =
    El capitán Percebe usa todos sus cañones a la vez, y tú también: un disparo por barco a flote.
    Elige casillas bien separadas, y luego di "fuego".
title_of_mission_6 = Armas secretas
briefing_of_mission_6 =
    Las dos flotas llevan armas especiales, y cada una se pierde cuando se hunde su barco.
    Di "armas" para oír las tuyas, y úsalas pronto, como en "misil grande E5".
title_of_mission_7 = Naves extrañas
briefing_of_mission_7 =
    A Percebe le prestaron una flota del espacio, con naves de formas retorcidas.
    Tras un acierto, pregunta por ese barco, como en "dónde puede estar el corsario".
title_of_mission_8 = La flota de hielo
briefing_of_mission_8 =
    Solo queda la capitana Escarcha, que nunca malgasta un disparo.
    Prueba una casilla sí y otra no, como las negras del ajedrez, y ningún barco podrá esconderse.

## Today's fleet

daily = La flota del día no dispara. El par es de { $par } disparos.
daily_again = Ya hundiste esta flota en { $shots } disparos, así que ahora solo practicas.
daily_tried = Ya hubo un intento con esta flota, así que ahora solo practicas.
daily_of_another_day = Esta flota es de un día anterior. El par es de { $par } disparos.
daily_under = { $count ->
    [one] ¡Un disparo bajo par!
   *[other] ¡{ $count } disparos bajo par!
}
daily_level = ¡Justo el par!
daily_over = { $count ->
    [one] Un disparo sobre par.
   *[other] { $count } disparos sobre par.
}
daily_practice = Era de práctica. Tu marca sigue en { $shots }.
daily_unscored = Era de práctica, así que no puntúa.
streak_begun = Vuelve mañana: habrá otra flota, y empezarás una racha.
streak = { $count ->
    [one] Llevas una racha de un día.
   *[other] Llevas una racha de { $count } días.
}
no_streak = Aún no tienes racha. Para empezar una, di "flota del día" y húndela.
par = { $today ->
    [yes] El par de la flota del día es de { $par } disparos, los que necesitó el nivel experto.
   *[no] El par de esta flota es de { $par } disparos, los que necesitó el nivel experto.
}
par_score = Tú necesitaste { $shots }.

## Tips

tip_debrief = Para oír tu mejor jugada y la peor, di "qué tal jugué".
tip_even_match = Para tener un rival de tu nivel, di "partida igualada".
tip_campaign = Para jugar ocho misiones contra tres capitanes, di "campaña".
tip_daily = Cada día hay un reto nuevo: di "flota del día".
