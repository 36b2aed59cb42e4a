""" "Undo" reverses the last thing done, whatever it was, and says what that was."""

from random import Random

import pytest

from tests.support.dialogue import DUEL, SOLO, WATER
from voicebattle.console.announcements import Phase
from voicebattle.storage import snapshot


def everything(game):
    saved = {k: v for k, v in snapshot.dump(game.state).items() if k not in ("taken_back", "names")}
    return saved, game.seat.preferences.settings, game.seat.context.prompt.entered


@pytest.mark.parametrize(
    ("done", "reply"),
    [
        ("faster", "Undone. Speed 180 words a minute."),
        ("banter off", "Undone. Banter on."),
        ("next voice", "Undone. This is the usual voice."),
        ("my name is Red", "I have dropped the name Red."),
        ("expert", "Undone. The computer plays at beginner level."),
        ("C4", "The aim at C4 is taken back."),
        ("C4 fire", "Taken back: your shot at C4"),
    ],
)
def test_undo_reverses_the_last_thing_and_no_more(play, done, reply):
    game = play(*SOLO, "A1 fire")
    before = everything(game)
    assert game.say(done, "score", "undo that").startswith(reply)
    assert everything(game) == before


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_acts_is_undone_in_the_reverse_order(play, seed):
    rng, game, earlier = Random(seed), play(*SOLO, "J1 fire"), []
    squares = iter(rng.sample(WATER, 12))
    settings = iter(
        rng.sample(["faster", "louder", "nato on", "tunes off", "terse", "my name is Red"], 6)
    )
    for shoots in rng.sample([True, False] * 6, 12):
        earlier.append(everything(game))
        game.say(f"{next(squares)} fire" if shoots else next(settings))
    while earlier:
        assert game.say("undo") and everything(game) == earlier.pop()


def test_a_change_can_be_named_and_a_shot_can_be_reached_past_one(play):
    game = play(*SOLO, "next voice", "A1 fire", "faster")
    game.say("undo that voice change", "take back my last shot")
    settings = game.seat.preferences.settings
    assert (settings.voice, settings.rate, game.state.game.moves) == ("", 210, [])
    assert game.say("undo the voice change") == "There is no such change to undo."


def test_an_undone_setting_is_undone_in_the_file_too(play):
    play("nato on", "undo").close()
    assert not play().seat.preferences.settings.nato


def test_a_guessed_undo_asks_about_what_it_would_reverse(play):
    assert play(*SOLO, "A1 fire", "faster").say("that was a mistake") == "Undo the last change?"


def test_leaving_a_game_is_undone_and_erasing_a_voice_is_not(play):
    game = play(*SOLO, "A1 fire", "new game", "yes", "undo")
    assert len(game.state.game.moves) == 2
    assert game.say("forget my voice", "undo") == "That cannot be undone."
    assert len(game.state.game.moves) == 2


def test_a_phone_undoes_only_its_own_changes(table):
    game = table(*SOLO[:3])
    one = game.phone(1)
    one.type("random", "ready", "A1 fire", "faster")
    game.say("nato on")
    one.type("undo")
    settings = game.seat.preferences.settings
    assert (settings.rate, settings.nato, len(game.state.game.moves)) == (180, True, 2)


@pytest.mark.parametrize("words", ["no I said B3", "no, B3", "I meant B3", "no B3 fire"])
@pytest.mark.parametrize("lines", [SOLO, ("game one", *DUEL)])
def test_one_yes_exchanges_a_misheard_shot(play, lines, words):
    game = play(*lines, "E3 fire")
    assert game.say(words) == "Take back E3 and fire at B3? Say yes or no."
    game.say("yes")
    assert [str(m.shots[0].square) for m in game.state.game.moves if m.by == 1] == ["B3"]


@pytest.mark.parametrize("between", ["C4", "hint"])
def test_a_correction_after_something_else_only_aims(play, between):
    game = play(*SOLO, "E3 fire", between)
    assert game.say("no, B3") == "B3." and game.shots(1) == ["E3"]


def test_a_misheard_call_is_exchanged_at_a_table_and_on_a_phone(play, table, tmp_path):
    game = play("companion", "two players", "E3", "miss", "no I said B3", "yes", "hit")
    assert [(m.by, str(m.shots[0].square)) for m in game.state.game.moves] == [(1, "B3")]
    game = table("game one", "two players", folder=tmp_path / "phones")
    one, _ = game.phone(1), game.phone(2).get_ready()
    one.type("random", "ready", "E3 fire", "no I said B3", "yes")
    assert [str(m.shots[0].square) for m in game.state.game.moves] == ["B3"]


@pytest.mark.parametrize(
    ("lines", "words", "left"),
    [
        (SOLO, "go back three turns", 4),
        (SOLO, "can we go back two moves", 6),
        (SOLO, "go back six turns", 10),
        (("game one", *DUEL), "go back three turns", 2),
        (("game three", *DUEL), "go back a turn", 0),
    ],
)
def test_going_back_several_turns(play, lines, words, left):
    game = play(*lines, *(f"{square} fire" for square in WATER[:5]))
    game.say(words)
    assert (len(game.state.game.moves), game.state.phase) == (left, Phase.AIM)
