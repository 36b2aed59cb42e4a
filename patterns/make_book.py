"""How location-patterns.csv was made: python patterns/make_book.py

Players print the book and learn its codes, so the file must not change now that it is out.

Each pattern is the best of many random fleets at evening out the book. Every square is then
covered about equally often, and no ship repeats a position until it has used the others, so
neither a first shot nor a first hit says much about which pattern was chosen.
"""

from collections import Counter
from random import Random

from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square
from voicebattle.game.rules import Fleet, Rules

SHIPS = ("Carrier", "Battleship", "Destroyer", "Submarine", "Patrol Boat")
C8 = ("D9 E9 F9 G9 H9", "D2 E2 F2 G2", "B7 C7 D7", "J6 J7 J8", "C1 D1")


def main() -> None:
    waters, rng = Rules().waters(1), Random(1989)
    known = {n: tuple(map(Square.parse, at.split())) for n, at in zip(SHIPS, C8, strict=True)}
    book: dict[Square, Fleet] = {}
    used: Counter[object] = Counter()

    def features(fleet: Fleet) -> list[object]:
        squares = [square for ship in fleet.values() for square in ship]
        by_ship = [(name, square) for name, ship in fleet.items() for square in ship]
        return [*squares, *by_ship, *list(fleet.items()) * 3]

    others = [code for code in waters.squares if str(code) != "C8"]
    for code in (Square.parse("C8"), *rng.sample(others, len(others))):
        draws = [random_fleet(waters, rng) for _ in range(400)] if book else [known]
        book[code] = min(draws, key=lambda fleet: sum(used[each] for each in features(fleet)))
        used.update(features(book[code]))
    print("Code", *SHIPS, sep=",")
    for code in sorted(book):
        print(code, *(f"{book[code][name][0]}-{book[code][name][-1]}" for name in SHIPS), sep=",")


if __name__ == "__main__":
    main()
