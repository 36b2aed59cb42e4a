"""Phones with no browser: one whose link is a list, and one on a real socket."""

import json
import re

from websockets.sync.client import connect

from tests.support.dialogue import Dialogue

LOOPBACK = "127.0.0.1:0"
_NOT_FIRED_AT = ("untried", "island", "contact", "clear")


def invitation(text):
    """The address and the joining code, from what the game printed."""
    return re.findall(r"Address: http://(\S+)/ Joining code: (\d+)", text)[-1]


class _Handset:
    """What the page does, for whichever way `send` gets there."""

    view = None
    key = visit = ""

    def shown(self, view):
        self.view, self.key = view, view.get("key", self.key)
        self.visit = view.get("visit", "")
        self.received.append(view)

    def join(self, code, side, name=""):
        self.send(do="code", code=code)
        self.send(do="sit", side=side, name=name)
        return self

    def message(self, **what):
        return {"do": "tap", "number": self.view["taken"] + 1, "moment": self.view["moment"]} | what

    def tap(self, **what):
        """Returns the private answer, if there is one."""
        before = self.view["said"]
        self.send(**self.message(**what))
        return self.view["said"][1] if self.view["said"] != before else ""

    def type(self, *lines):
        return [self.tap(words=line) for line in lines][-1]

    def press(self, *keys):
        return [self.tap(key=key) for key in keys][-1]

    def choose(self, label):
        assert label in self.choices, self.choices
        return self.tap(choice=self.button(label)["id"])

    def get_ready(self, words=None):
        """With a fleet that is typed, or else shuffled."""
        if words:
            self.type(words)
        else:
            self.choose("Shuffle")
        return self.choose("Ready")

    def touch(self, square, grid=None):
        return self.tap(grid=grid or self.view["front"], square=str(square))

    def shoot(self, *squares):
        for square in squares:
            self.touch(square)
        return self.press("FIRE")

    @property
    def buttons(self):
        """Those that can be pressed now."""
        view, groups = self.view, ("cards", "main", "tools", "more")
        return view["sheet"]["buttons"] if view["sheet"] else [b for g in groups for b in view[g]]

    @property
    def choices(self):
        return [button["label"] for button in self.buttons]

    def button(self, label):
        return next(button for button in self.buttons if button["label"] == label)

    def grid(self, own):
        (grid,) = (grid for grid in self.view["grids"] if grid["own"] == own)
        return grid

    def marked(self, mark, own=False):
        return [cell[0].split(",")[0] for cell in self.grid(own)["cells"] if cell[2] == mark]

    def names(self, own):
        return [cell[0] for cell in self.grid(own)["cells"]]


class Phone(_Handset):
    """It is its own link, so all that it causes is done by the time that `send` returns."""

    def __init__(self, game, key="", peer="127.0.0.1", visit="", language=None):
        self.game, self.key, self.peer, self.language = game, key, peer, language
        self.received, self.sounds, self.ended = [], [], False
        self.send(do="hello", key=key, visit=visit)

    def send(self, **message):
        lobby = self.game.seat.phones.lobby
        self.room_heard = self.game._reply(lobby.take, self, json.loads(json.dumps(message)))

    def drop(self):
        self.game.seat.phones.lobby.take(self, None)

    def show(self, view):
        self.shown(json.loads(json.dumps(view)))

    def play(self, sound):
        self.sounds.append(sound)

    def end(self):
        self.ended = True


class Socket(_Handset):
    def __init__(self, address, key="", **options):
        self.received = []
        self.socket = connect(
            f"ws://{address}/socket", origin=f"http://{address}", proxy=None, **options
        ).__enter__()
        self.send(do="hello", key=key, visit="")

    def send(self, **message):
        self.socket.send(json.dumps(message))
        self.next()
        while self.view.get("taken", 2**53) < message.get("number", 0):
            self.next()

    def next(self):
        self.shown(json.loads(self.socket.recv(20)))


class Table(Dialogue):
    """A dialogue with phones on."""

    def __init__(self, folder, *lines, **options):
        super().__init__(folder, **options)
        self.seat.preferences.keep("phones_address", LOOPBACK)
        self.say("phones on", *lines)
        self.address, self.code = invitation(self.screen.getvalue())

    def restarted(self):
        """The same home in a new process, with nothing said yet. Its phones come back on."""
        self.close()
        again = Table.__new__(Table)
        Dialogue.__init__(again, self.folder)
        again.address, again.code = self.address, again.seat.phones.lobby.code
        return again

    def phone(self, side, name=""):
        return Phone(self).join(self.code, side, name)


def by_touch(phone, rng):
    """One sensible move, by what the phone shows and nothing else."""
    mood, choices = phone.view["mood"], phone.choices
    if phone.view["sheet"]:
        phone.choose(choices[-1])
    elif mood == "place":
        phone.choose("Ready" if "Ready" in choices else "Shuffle")
    elif mood == "answer":
        phone.choose(choices[0])
    elif mood == "aim":
        grids = [g for g in phone.view["grids"] if not g["own"] and not g["tally"].startswith("0")]
        open_ = (cell for cell in grids[0]["cells"] if cell[1] in _NOT_FIRED_AT)
        fresh = [name.split(",")[0] for name, _, marked, _ in open_ if marked != "chosen"]
        if phone.view["status"] != "Your volley is ready.":
            phone.touch(rng.choice(fresh), grids[0]["side"])
        if "choose" not in phone.view["status"]:
            phone.choose("FIRE")
