"""No sequence of keys or words raises, sticks, goes unanswered or breaks a rule."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO, Dialogue
from tests.support.wandering import house_rules, in_free_words, phrases_by_kind, useful
from voicebattle.console.announcements import Phase
from voicebattle.game.rules import Announce, Rules, Turn, straight_fleet
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.game.weapons import RACK_OF, Weapon
from voicebattle.replies.cues import Say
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


def check_rules(game):
    state = game.state
    saved = json.loads(json.dumps(snapshot.dump(state)))
    if saved != getattr(game, "last_saved", None):  # Most inputs change nothing that is saved.
        assert json.loads(json.dumps(snapshot.dump(snapshot.load(saved, state.options)))) == saved
        game.last_saved = saved
    if state.battle:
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


def wander(folder, rules, companion, seed, steps=300, opening=()):
    name = rules.name if rules else "menu"
    rng = Random(f"{name} {companion} {seed}")
    game = Dialogue(folder, rules=rules, companion=companion, seed=seed)
    game.seat.table.saves.keep = lambda state: None  # `check_rules` saves, with no disk.
    game.seat.preferences._next_voice = lambda: [Say("Next voice.")]  # It starts a process.
    game.say(*opening)
    for _ in range(steps):
        context, roll = replace(game.seat.context, not_listening=False), rng.random()
        if roll < 0.02:
            game.wait(rng.choice((5, 70, 400)))
            continue
        if (
            roll < 0.05
            and context.prompt.phase is Phase.AIM
            and not game.seat.context.not_listening
        ):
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
    wander(home, EVERY[name], companion, 0)


@pytest.mark.parametrize("challenge", ["campaign", "today's fleet", "even match"])
def test_the_same_holds_in_a_challenge(home, challenge):
    wander(home, None, False, len(challenge), steps=200, opening=[challenge])


@pytest.mark.parametrize("seed", range(24))
def test_the_same_holds_under_generated_house_rules(home, seed):
    wander(home, house_rules(Random(seed), home / "rules.toml"), seed % 2 == 1, seed, steps=200)


@given(st.text(min_size=1).filter(str.strip))
def test_any_text_is_answered_and_fires_nothing(tmp_path_factory, text):
    game = Dialogue(tmp_path_factory.mktemp("home"), *SOLO)
    assert game.say(text)
    assert game.shots() == []
    assert game.screen.getvalue().replace("\n", "").isprintable()
    game.close()
