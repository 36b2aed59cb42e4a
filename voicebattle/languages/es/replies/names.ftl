### What things are called inside a sentence. All of the Spanish is model-written.
###
### Each name has attributes, and a sentence that is given it as $ship can use them as $ship_the:
###   .the     with its article, if it takes one: "el submarino", "la Flota 1", "Azul"
###   .of .to  after "de" and "a", which join with "el": "del submarino", "al submarino"
###   .ending  of an adjective that agrees with a ship: "hundid{ $ship_ending }"
### A player's gender is never known, so no sentence has an adjective or a pronoun that needs it.

## Sides

task_force = Flota { $number }
    .the = la Flota { $number }
    .of = de la Flota { $number }
    .to = a la Flota { $number }
player_number = Jugador { $number }
    .the = Jugador { $number }
    .of = de Jugador { $number }
    .to = a Jugador { $number }
player_name = { $name }
    .the = { $name }
    .of = de { $name }
    .to = a { $name }
sailor = Grumete { $number }
    .the = Grumete { $number }
    .of = de Grumete { $number }
    .to = a Grumete { $number }
childs_side = Grumete
    .the = Grumete
    .of = de Grumete
    .to = a Grumete
childs_enemy = El capitán
    .the = el capitán
    .of = del capitán
    .to = al capitán

## Captains

captain_puddle = Charquito
captain_barnacle = Percebe
captain_frost = Escarcha

## Ships

ship_patrol_boat = patrullera
    .the = la patrullera
    .of = de la patrullera
    .to = a la patrullera
    .ending = a
ship_destroyer = destructor
    .the = el destructor
    .of = del destructor
    .to = al destructor
    .ending = o
ship_submarine = submarino
    .the = el submarino
    .of = del submarino
    .to = al submarino
    .ending = o
ship_battleship = acorazado
    .the = el acorazado
    .of = del acorazado
    .to = al acorazado
    .ending = o
ship_carrier = portaaviones
    .the = el portaaviones
    .of = del portaaviones
    .to = al portaaviones
    .ending = o
ship_cruiser = crucero
    .the = el crucero
    .of = del crucero
    .to = al crucero
    .ending = o
ship_frigate = fragata
    .the = la fragata
    .of = de la fragata
    .to = a la fragata
    .ending = a
ship_scout = explorador
    .the = el explorador
    .of = del explorador
    .to = al explorador
    .ending = o
ship_raider = corsario
    .the = el corsario
    .of = del corsario
    .to = al corsario
    .ending = o
ship_needle = aguja
    .the = la aguja
    .of = de la aguja
    .to = a la aguja
    .ending = a
ship_saucer = platillo
    .the = el platillo
    .of = del platillo
    .to = al platillo
    .ending = o
ship_mother_ship = nave nodriza
    .the = la nave nodriza
    .of = de la nave nodriza
    .to = a la nave nodriza
    .ending = a
ship_captive = cautivo
    .the = el cautivo
    .of = del cautivo
    .to = al cautivo
    .ending = o
# A ship that is known by a name of its own is masculine, as in "el Victoria".
house_ship = { $name }
    .the = el { $name }
    .of = del { $name }
    .to = al { $name }
    .ending = o

## Weapons

weapon_shell = disparo normal
    .the = el disparo normal
weapon_cross = misil en equis
    .the = el misil en equis
weapon_plus = misil en cruz
    .the = el misil en cruz
weapon_block = misil grande
    .the = el misil grande
weapon_across = misil de fila
    .the = el misil de fila
weapon_down = misil de columna
    .the = el misil de columna
weapon_torpedo = torpedo
    .the = el torpedo
weapon_sonar = sonar
    .the = el sonar
weapon_aircraft = aviones
    .the = los aviones

## Directions

direction_north = norte
direction_south = sur
direction_east = este
direction_west = oeste

## Skills

skill_beginner = principiante
skill_intermediate = intermedio
skill_expert = experto

## Versions

version_game_1 = juego 1
version_game_2 = juego 2
version_game_3 = juego 3
version_game_4 = juego 4
version_today_s_fleet = flota del día
version_short_game = partida corta
version_classic = clásico
version_salvo = salva
version_salvo_totals = salva con totales
version_salvo_1931 = salva 1931
version_silent = silencioso
version_small = pequeño
version_wide = ancho
version_large = grande
version_huge = enorme
version_advanced = avanzado
version_islands = islas
version_shapes = formas
version_aliens = alienígenas
version_free_for_all = todos contra todos
version_house_rules = reglas de la casa
house_version = { $name }

## Stretches of squares. They use "hasta", because "a" would be heard as the letter A.

block = la zona de { $first } hasta { $last }
from_to = de { $first } hasta { $last }
run_of_places = { $lettered ->
    [yes] de la { $first } hasta la { $last }
   *[no] del { $first } al { $last }
}
places = { $places }
    .at = { $opens_with_a_run ->
        [yes] { $places }
       *[no] en { $places }
    }

## Lists

list_goes_on = { CAPITAL($items) }.
