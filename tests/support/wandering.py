"""Things to say at any prompt, rules to say them under, and what must hold afterwards."""

import json
import re
from collections import Counter
from copy import copy
from functools import lru_cache
from itertools import pairwise

from voicebattle.console.announcements import Phase
from voicebattle.errors import BadInput
from voicebattle.game.rules import Announce, Rules, Turn, straight_fleet
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.game.weapons import RACK_OF, Weapon
from voicebattle.languages.language import rows
from voicebattle.storage import snapshot
from voicebattle.storage.player_files.house_rules import find_rules
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.grammar import expand
from voicebattle.understanding.meanings import Action, Control

_SHIPS = ("Carrier", "Battleship", "Destroyer", "Submarine", "Tug", "Barge")
_SORTED = {}
_LEFT_ALONE = (Action.SET, Action.NEXT_VOICE, Action.LANGUAGE)  # This player has only one language.
HOUSE = {
    "crowded": Rules(
        "crowded", 5, 5, (straight_fleet({"Tug": 1, "Barge": 3, "Ferry": 3}),), touching=False
    ),
    "handicap": Rules("handicap", shots=(6, 3), equal_rounds=True, announce=Announce.SILENT),
    "armed salvo": Rules(
        "armed salvo", 7, 7, turn=Turn.AFLOAT, volley=True, weapons=True, sides=4, equal_rounds=True
    ),
}
EVERY = {"menu": None, **{rules.name: rules for rules in GAMES.values()}, **VERSIONS, **HOUSE}


def house_rules(rng, path):
    """Any that the reader accepts."""

    def fleet(key):
        shapes = (1, 2, 2, 3, 3, 4, '"XX/X."', '"XXX/.X."')
        ships = rng.sample(_SHIPS, rng.randint(1, 4))
        return f"[{key}]\n" + "".join(f"{ship} = {rng.choice(shapes)}\n" for ship in ships)

    choices = {
        "grid": ("4", "5", '"4x7"', '"11x3"'),
        "shots": ("1", "2", "[3, 1]", '"ships"', '"until-miss"', '"free"', '"free"'),
        "announce": ('"names"', '"sinkings"', '"silent"', '"totals"'),
        "sides": (2, 2, 2, 3, 4),
        "islands": ("[]", "[]", '["B2"]', '["A1", "C3"]'),
        **dict.fromkeys(("volley", "equal_rounds", "free_shapes"), ("false", "false", "true")),
        **dict.fromkeys(("touching", "weapons"), ("false", "true", "true")),
    }
    while True:
        lines = "".join(f"{key} = {rng.choice(values)}\n" for key, values in choices.items())
        path.write_text(lines + fleet("fleet") + fleet("fleet2") * (rng.random() < 0.3))
        try:
            return find_rules(str(path))
        except BadInput:
            continue


@lru_cache(maxsize=64)
def phrases_by_kind(grammar):
    """The game builds equal grammars again and again, and sorting one is slow."""
    slots = tuple((name, *entries.items()) for name, entries in grammar.slots.items())
    by_sequence, by_grammar = _SORTED.setdefault(slots, ({}, {}))
    if (key := tuple(grammar.sequences)) not in by_grammar:
        by_grammar[key] = _sorted_by_kind(grammar, by_sequence)
    return by_grammar[key]


def _sorted_by_kind(grammar, known):
    """Every phrase is kept, but only one of each template is parsed to learn its kind."""
    kinds, one = {}, copy(grammar)
    for sequence in grammar.sequences:
        if sequence not in known:
            one.sequences = [sequence]
            known[sequence] = list(map(" ".join, one.phrases()))
        if not (phrases := known[sequence]):
            continue
        meaning = grammar.parse(tuple(phrases[0].split()))
        if not (isinstance(meaning, Control) and meaning.action in _LEFT_ALONE):
            kind = meaning.action if isinstance(meaning, Control) else (meaning.do, meaning.then)
            kinds.setdefault(kind, []).extend(phrases)
    return list(kinds.values())


def in_free_words(context, rng):
    """An example of any meaning that applies here, and now and then of one that does not."""
    usable = [
        entry
        for entry in entries().values()
        if (entry.applies(context.situation) or rng.random() < 0.1)
        and "{language}" not in entry.says[0]
    ]
    text = " ".join(rng.choice(expand(rng.choice(rows(rng.choice(usable).examples)))))
    return re.sub(r"B[256]", lambda _: f"{rng.choice('ABCDEK')}{rng.randint(1, 9)}", text)


def useful(game, rng):
    """What a player who wants to get on with it would say."""
    prompt, state = game.seat.console.prompt(), game.state
    if prompt.ask or game.seat.context.question:
        return "cancel"
    if prompt.phase is Phase.AIM and prompt.waiting:
        return "miss"
    if prompt.phase is Phase.AIM:
        at = prompt.target or state.game.enemies(prompt.side)[0]
        free = [square for square in state.game.untried(at) if square not in state.pending.chosen]
        if prompt.target is None or prompt.weapon != "shell":
            return f"task force {at}" if prompt.target is None else "cancel"
        return (
            f"{rng.choice(free)} fire"
            if free and (prompt.squares_left or not prompt.rules.volley)
            else "fire"
        )
    return rng.choice(
        {
            Phase.GAME: ["one", "two", "three", "four"],
            Phase.PLAYERS: ["one", "two"],
            Phase.SKILL: ["one", "two", "three"],
            Phase.PATTERN: ["random", "C8 enter"],
            Phase.SHIP: ["random", "random", "undo"],
            Phase.ANSWER: ["miss", "miss", "miss", "hit", "sunk", "you sunk my whole fleet"],
            Phase.DISPUTE: ["play on"],
            Phase.OVER: ["rematch"],
        }[prompt.phase]
    )


def check_rules(game):
    state = game.state
    text = json.dumps(snapshot.dump(state))
    if text != getattr(game, "last_saved", None):  # Most inputs change nothing that is saved.
        saved = json.loads(text)
        assert json.loads(json.dumps(snapshot.dump(snapshot.load(saved, state.options)))) == saved
        game.last_saved = text
    if state.battle:
        assert state.game.fleets == state.fleets
        fired = Counter((move.at, shot.square) for move in state.game.moves for shot in move.fired)
        assert max(fired.values(), default=1) == 1
        assert all(move.by != move.at for move in state.game.moves)
        used = Counter((move.by, RACK_OF.get(move.weapon)) for move in state.game.moves)
        assert all(count <= rack.stock for (_, rack), count in used.items() if rack and rack.stock)
        for move in (move for move in state.game.moves if move.weapon is Weapon.TORPEDO):
            assert not any(shot.struck for shot in move.shots[:-1])
        if state.rules.turn is Turn.FIXED and state.rules.shots == (1,) and not state.companion:
            shooters = [move.by for move in state.game.moves]
            assert all((a == b) == bool(state.challenge.day) for a, b in pairwise(shooters))
