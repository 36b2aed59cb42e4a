"""No sequence of keys or words raises, sticks, goes unanswered or breaks a rule."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO, Dialogue
from voicebattle.console.news import Phase
from voicebattle.game.rules import Announce, Rules, Turn, straight_fleet
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.language._english import rows
from voicebattle.language._examples import examples, holds
from voicebattle.language.commands import Action, Control
from voicebattle.language.cues import Say
from voicebattle.language.grammar import expand
from voicebattle.storage import snapshot

KEYSTROKES = [
    *"1234567890" * 2,
    *"\n\n   +twjyncbuszligfpP-*#rm,.h?aAvdkKex",
    "up",
    "down",
    "left",
    "right",
]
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


@lru_cache(maxsize=64)
def phrases_by_kind(grammar):
    kinds = {}
    for words in grammar.phrases():
        meaning = grammar.parse(words)
        if not (isinstance(meaning, Control) and meaning.action in (Action.SET, Action.NEXT_VOICE)):
            kind = meaning.action if isinstance(meaning, Control) else (meaning.do, meaning.then)
            kinds.setdefault(kind, []).append(" ".join(words))
    return list(kinds.values())


def in_free_words(context, rng):
    """An example of any meaning that applies here, and now and then of one that does not."""
    entries = [
        entry
        for entry in examples().entries.values()
        if any(holds(tags, context.situation) for tags in entry.where) or rng.random() < 0.1
    ]
    text = " ".join(rng.choice(expand(rng.choice(rows(rng.choice(entries).examples)))))
    return re.sub(r"B[256]", lambda _: f"{rng.choice('ABCDEK')}{rng.randint(1, 9)}", text)


def useful(game, rng):
    """What a player who wants to get on with it would say."""
    prompt, state = game.session.console.prompt(), game.state
    if prompt.ask or game.session.context.doubting:
        return "cancel"
    if prompt.phase is Phase.AIM:
        at = prompt.target or state.game.enemies(prompt.side)[0]
        free = [square for square in state.game.untried(at) if square not in state.chosen]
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
    saved = json.loads(json.dumps(snapshot.dump(state)))
    assert json.loads(json.dumps(snapshot.dump(snapshot.load(saved, state.options)))) == saved
    if state.battle:
        fired = Counter((move.at, shot.square) for move in state.game.moves for shot in move.fired)
        assert max(fired.values(), default=1) == 1
        assert all(move.by != move.at for move in state.game.moves)
        if state.rules.turn is Turn.FIXED and state.rules.shots == (1,) and not state.companion:
            shooters = [move.by for move in state.game.moves]
            assert all(a != b for a, b in pairwise(shooters))


def wander(folder, name, companion, seed):
    rng = Random(f"{name} {companion} {seed}")
    game = Dialogue(folder, rules=EVERY[name], companion=companion, seed=seed)
    game.session._saves.keep = lambda state: None  # Saving is checked above, without the disk.
    game.session.preferences._next_voice = lambda: [Say("Next voice.")]  # It starts a process.
    for _ in range(300):
        context, roll = replace(game.session.context, dozing=False), rng.random()
        if roll < 0.02:
            game.wait(rng.choice((5, 70, 400)))
            continue
        if roll < 0.05 and context.prompt.phase is Phase.AIM and not game.session.context.dozing:
            game.doubt("B2 fire", "C2 fire")
        elif roll < 0.3:
            game.keystrokes(rng.choice(KEYSTROKES))
        elif roll < 0.45:
            game.say(in_free_words(context, rng))
        elif roll < 0.7:
            game.say(useful(game, rng))
        else:
            grammar = context.whole_grammar if roll < 0.74 and name in HOUSE else context.grammar
            words = rng.choice(rng.choice(phrases_by_kind(grammar))).split()
            game.say(" ".join(words if roll < 0.95 else words[: rng.randint(1, len(words))]))
        assert any(event["event"] in ("say", "sound") for event in game.latest), game.events[-5:]
        check_rules(game)
    for _ in range(3000):  # From wherever that left it, the game can be played to its end.
        if game.state.phase is Phase.OVER:
            break
        game.say(useful(game, rng))
    assert game.state.phase is Phase.OVER, game.events[-12:]
    check_rules(game)
    game.close()


@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize("name", EVERY)
def test_any_sequence_is_answered_keeps_the_rules_and_can_be_finished(home, name, companion):
    wander(home, name, companion, 0)


@given(st.text(min_size=1).filter(str.strip))
def test_any_text_is_answered_and_fires_nothing(tmp_path_factory, text):
    game = Dialogue(tmp_path_factory.mktemp("home"), *SOLO)
    assert game.say(text)
    assert game.shots() == []
    assert game.screen.getvalue().replace("\n", "").isprintable()
    game.close()
