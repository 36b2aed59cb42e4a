"""Two players play a whole game on the phones' page, by touch alone, from the code to the end.

The first knows where the second's ships are, and the second shoots at water, so a game is short.
After every tap, the screen must be sound, and the grids must be where they were.
"""

import re
from contextlib import ExitStack, closing

from tests.support.page import Page, served
from tests.support.room import until
from voicebattle.game.grid import Square
from voicebattle.storage.player_files.patterns import our_book

GAMES = {
    "classic": ("More games", "Classic"),
    "salvo": ("More games", "Salvo"),
    "advanced": ("More games", "Advanced"),
    "board": ("Real boards", "Games 1 to 4", "Game 2"),
}
_ON_A_REAL_BOARD = {
    str(square): ship for ship, at in our_book()[Square.parse("C8")].items() for square in at
}
_WEAPONS = ("Big missile", "Torpedo", "Sonar", "Cross missile")


class _Player:
    def __init__(self, page, on_screen):
        self.page, self._on_screen = page, on_screen
        self.ships, self.struck, self.weapons = dict(_ON_A_REAL_BOARD), set(), []
        self._seas = {}

    def tap(self, name, grid=None):
        self.page.tap(name, grid)
        return self.check()

    def check(self):
        seen = self.page.look()
        assert self.page.faults() == [], (seen.status, seen.message, self.page.faults())
        assert "OK" not in seen.buttons, f"A result had no room: {seen.dialog!r}"
        if seen.own and not seen.dialog:
            stage = "battle" if seen.targets and seen.mood not in ("won", "over") else seen.mood
            seas = self.page.seas()
            assert seas and not any(pans for *_, pans in seas), seen.status
            assert self._seas.setdefault(stage, seas) == seas, f"A grid moved at {seen.status!r}"
            assert seen.message, f"There is no message at {seen.status!r}"
        self._on_screen(self.page, seen)
        return seen

    def place_by_hand(self):
        self.page.stands("Place your")
        self.check()
        self.tap("A1", "own")
        self.tap("Turn")
        self.page.drag(self.page.place("Destroyer"), "E5")
        for square in ("J10", "G1", "A10"):
            self.tap(square, "own")
        self.page.drag(self.page.place("A1", "own"), "C3")
        self.get_ready()
        where = {
            ship: [s for s in self.ships if self.ships[s] == ship] for ship in self.ships.values()
        }
        assert where["Patrol Boat"] == ["C3", "D3"] and where["Destroyer"] == ["E4", "E5", "E6"]

    def shuffle(self):
        self.page.stands("Place your")
        self.tap("Shuffle")
        self.get_ready()

    def get_ready(self):
        named = (name.split(", ") for name in self.check().own["squares"])
        self.ships = {at: what for at, what in named if not what.startswith("open water")}
        assert len(self.ships) == 17
        self.tap("Ready")

    def shoot(self, seen, is_wanted):
        named = (name.split(", ") for name in seen.targets[0]["squares"])
        fresh = (at for at, what, *_ in named if what in ("not tried", "contact", "seen clear"))
        squares = filter(is_wanted, fresh)
        seen = self.tap(next(squares), "target")
        if self.weapons:
            self.tap("Weapons")
            seen = self.tap(self.weapons.pop(0))
        while "FIRE" in seen.idle:  # A volley. The last may need some water to fill it.
            untried = (name for name in seen.targets[0]["squares"] if name.endswith("not tried"))
            seen = self.tap(next(squares, None) or next(untried).split(",")[0], "target")
        self.tap("FIRE")

    def answer(self, seen):
        square = re.match(r"[A-J]\d+", seen.status)[0]
        self.struck.add(square)
        ship = self.ships.get(square)
        whole = {at for at in self.ships if self.ships[at] == ship} <= self.struck
        self.tap("Miss" if not ship else "Sunk" if whole else "Hit")


def play(open_tab, home, game, sizes, on_screen=lambda page, seen: None):
    """`sizes` are the two phones', and `on_screen` is given each screen. Returns the shots."""
    with ExitStack() as stack:
        table = stack.enter_context(served(home, "play"))
        tabs = [stack.enter_context(closing(open_tab(*size))) for size in sizes]
        one, two = players = [_Player(Page(tab, table.link), on_screen) for tab in tabs]
        for side, player in enumerate(players, 1):
            player.page.stands("Choose your side")
            player.check()
            player.tap(f"Task Force {side}")
        for label in (*GAMES[game], "2 players"):
            one.tap(label)
        if game != "board":
            one.place_by_hand()
            two.shuffle()
        one.weapons = list(_WEAPONS) if game == "advanced" else []

        def whoever_is_wanted():
            looks = ((player, player.page.look()) for player in players)
            return next((each for each in looks if each[1].mood in ("aim", "answer", "won")), None)

        while (wanted := until(whoever_is_wanted, "a turn"))[1].mood != "won":
            player, seen = wanted
            player.check()
            if seen.mood == "answer":
                player.answer(seen)
            elif player is one and not table.shots():  # So that even in game 2 both have a turn.
                one.shoot(seen, lambda square: square not in two.ships)
            elif player is one:
                one.shoot(seen, two.ships.__contains__)
            else:
                two.shoot(seen, lambda square: square not in one.ships)
        assert wanted[0] is one
        two.page.stands("Task Force 1 wins.")
        for player in players:
            player.check()
            assert len(player.page.seas()) == 2
        assert set(table.shots()) >= set(two.ships)
        return table.shots()
