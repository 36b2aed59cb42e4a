"""No sequence of keys or words raises, sticks, goes unanswered or breaks a rule."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO, Dialogue, is_only_text
from tests.support.wandering import (
    EVERY,
    HOUSE,
    check_rules,
    house_rules,
    in_free_words,
    phrases_by_kind,
    useful,
)
from voicebattle.console.announcements import Phase
from voicebattle.replies.cues import Say

KEYSTROKES = [
    *"1234567890" * 2,
    *"\n\n   +twjyncbuszligfpP-*#rm,.h?aAvdkKex",
    "up",
    "down",
    "left",
    "right",
]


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


@pytest.mark.sweep
@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize("name", EVERY)
def test_any_sequence_is_answered_keeps_the_rules_and_can_be_finished(home, name, companion):
    wander(home, EVERY[name], companion, 0)


@pytest.mark.sweep
@pytest.mark.parametrize("challenge", ["campaign", "today's fleet", "even match"])
def test_the_same_holds_in_a_challenge(home, challenge):
    wander(home, None, False, len(challenge), steps=200, opening=[challenge])


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(24))
def test_the_same_holds_under_generated_house_rules(home, seed):
    wander(home, house_rules(Random(seed), home / "rules.toml"), seed % 2 == 1, seed, steps=200)


@given(st.text(min_size=1).filter(str.strip))
def test_any_text_is_answered_and_fires_nothing(tmp_path_factory, text):
    game = Dialogue(tmp_path_factory.mktemp("home"), *SOLO)
    assert game.say(text)
    assert game.shots() == []
    assert is_only_text(game.screen.getvalue())
    game.close()
