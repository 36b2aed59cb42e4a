### What things are called inside a sentence.
###
### A name may have attributes, such as `.gender = feminine`. A sentence that is given that name as
### $ship can then choose its wording by $ship_gender. English needs none, and Spanish has several.

## Sides. Each also brings $side_you, which is "yes" for a player who is alone against the computer.

task_force = Task Force { $number }
player_number = Player { $number }
player_name = { $name }
# One of a team, who has given no name.
sailor = Sailor { $number }
# The two sides of a short game.
childs_side = Sailor
childs_enemy = The captain

## Captains

captain_puddle = Puddle
captain_barnacle = Barnacle
captain_frost = Frost

## Ships

ship_patrol_boat = Patrol Boat
ship_destroyer = Destroyer
ship_submarine = Submarine
ship_battleship = Battleship
ship_carrier = Carrier
ship_cruiser = Cruiser
ship_frigate = Frigate
ship_scout = Scout
ship_raider = Raider
ship_needle = Needle
ship_saucer = Saucer
ship_mother_ship = Mother Ship
ship_captive = Captive
# One that house rules have named.
house_ship = { $name }

## Weapons

weapon_shell = ordinary shot
weapon_cross = cross missile
weapon_plus = plus missile
weapon_block = big missile
weapon_across = row missile
weapon_down = column missile
weapon_torpedo = torpedo
weapon_sonar = sonar
weapon_aircraft = aircraft

## Directions

direction_north = north
direction_south = south
direction_east = east
direction_west = west

## Skills

skill_beginner = beginner
skill_intermediate = intermediate
skill_expert = expert

## Versions

version_game_1 = game 1
version_game_2 = game 2
version_game_3 = game 3
version_game_4 = game 4
version_today_s_fleet = today's fleet
version_short_game = the short game
version_classic = classic
version_salvo = salvo
version_salvo_totals = salvo totals
version_salvo_1931 = salvo 1931
version_silent = silent
version_small = small
version_wide = wide
version_large = large
version_huge = huge
version_advanced = advanced
version_islands = islands
version_shapes = shapes
version_aliens = aliens
version_free_for_all = free for all
version_house_rules = house rules
# One that its author has named.
house_version = { $name }

## Stretches of squares

block = the block from { $first } to { $last }
from_to = { $first } to { $last }
# Rows or columns that follow one another. $lettered is "yes" for rows.
run_of_places = { $first } to { $last }
# Several rows or columns. $opens_with_a_run is "yes" if the first item is a run_of_places.
places = { $places }

## Lists

# A long list is said as several sentences. This is each one after the first.
list_goes_on = { CAPITAL($items) }.
