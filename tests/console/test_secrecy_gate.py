"""What the room hears, sees and logs does not depend on where ships lie unhit.

Twin games have the same history and different fleets. Every command is put to both.
"""

import copy
import io
from random import Random

import pytest
from rich.console import Console

from tests.support.dialogue import DUEL, Dialogue
from tests.support.wandering import in_free_words, phrases_by_kind, useful
from voicebattle.console import secrecy
from voicebattle.console.announcements import Ask, Charted, FleetRead, Note, Notice, Phase
from voicebattle.console.announcements import View as Chart
from voicebattle.console.inputs import Do
from voicebattle.console.questions import answers
from voicebattle.game import referee
from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square
from voicebattle.game.rules import Announce, Rules
from voicebattle.game.solver import Effort, solve
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.replies.cues import Say
from voicebattle.storage import cards, snapshot
from voicebattle.terminal.view import View

TWO_PLAYER = {rules.name: rules for rules in GAMES.values()} | VERSIONS
TWO_PLAYER["armed and silent"] = Rules("house", weapons=True, announce=Announce.SILENT)


def copied(state, options):
    fixed = (state.rules, *(state.game.moves if state.battle else ()))
    return copy.deepcopy(state, {id(each): each for each in fixed} | {id(state.options): options})


class Twin(Dialogue):
    """It notes all that reaches the room."""

    def __init__(self, folder, rules, private_device):
        super().__init__(folder, "two players", rules=rules, private_device=private_device)
        self.seat.table.saves.keep = lambda state: None
        self.seat.preferences._next_voice = lambda: [Say("Next voice.")]  # It starts a process.
        self.cues = []
        self.seat.narrator.output.play = self.cues.append
        self._view = View(io.StringIO(), lambda: self.seat.style, lambda: False)

    def put(self, state, line):
        console = self.seat.console
        console.state = copied(state, console.options)
        self.seat.narrator._story = []  # It may hold a shot from another trial.
        self.seat.conversation.close()  # So may its question, which "yes" would then answer.
        self.say("start listening")
        self.cues.clear()
        shown, logged = self.screen.tell(), len(self.events)
        self.say(line, "repeat")
        aloud = [cue for cue in self.cues if not (isinstance(cue, Say) and cue.private)]
        return self.events[logged:], aloud, self.screen.getvalue()[shown:]

    def picture(self):
        console = Console(file=io.StringIO(), width=200)
        console.print(self._view.picture(self.state, None, False))
        return console.file.getvalue()


def in_set_up(game, rng, *, part_placed):
    state = copied(game.state, game.state.options)
    state.fleets, state.side = {1: random_fleet(state.rules.waters(1), rng)}, 2
    if part_placed:
        state.step, state.manual = Phase.SHIP, {2}
        state.fleets[2] = dict(list(random_fleet(state.rules.waters(2), rng).items())[:2])
    return state


def with_other_fleets(state, rng):
    other = snapshot.load(snapshot.dump(state), state.options)
    for side in state.humans:
        evidence = referee.evidence_on(state.game, side)
        other.fleets[side] = solve(evidence, Effort(10**8), rng)
    other.replay(state.game.moves)
    assert all(other.fleets[side] != state.fleets[side] for side in state.humans)
    return snapshot.load(snapshot.dump(other), state.options)


def every_command(context, rng):
    kinds = phrases_by_kind(context.grammar)
    plain = [line for lines in kinds for line in rng.sample(lines, min(len(lines), 2))]
    return plain + [in_free_words(context, rng) for _ in range(12)]


def outcome(game):
    """What the rules themselves must tell: a shot's result, and whether a ship went down."""
    state = game.state
    placed = {side: set(fleet) for side, fleet in state.fleets.items()}
    return state.battle and state.game.moves, placed, len(state.pending.chosen)


def compare(twins, states, rng):
    for twin, state in zip(twins, states, strict=True):
        twin.put(state, "score")
    assert twins[0].picture() == twins[1].picture()
    compared = 0
    for line in every_command(twins[0].seat.context, rng):
        one, other = (twin.put(state, line) for twin, state in zip(twins, states, strict=True))
        refusals = [str(trace).count("does not fit") for trace in (one, other)]
        if outcome(twins[0]) == outcome(twins[1]) and refusals[0] == refusals[1]:
            assert one == other, line
            compared += 1
    assert compared > 80


@pytest.mark.sweep
@pytest.mark.parametrize("private_device", [False, True])
@pytest.mark.parametrize("name", TWO_PLAYER)
def test_no_command_tells_the_room_of_an_unhit_square(tmp_path, name, private_device):
    rng = Random(f"{name} {private_device}")
    game, *twins = (Twin(tmp_path / each, TWO_PLAYER[name], private_device) for each in "abc")
    if game.state.phase is Phase.SKILL:
        game.say("beginner")
    part_placed = rng.random() < 0.5
    states = [in_set_up(game, rng, part_placed=part_placed) for _ in twins]
    compare(twins, states, rng)
    while not game.state.battle or sum(len(move.shots) for move in game.state.game.moves) < 30:
        game.say(useful(game, rng))
    battle = snapshot.load(snapshot.dump(game.state), game.state.options)
    compare(twins, [battle, with_other_fleets(battle, rng)], rng)
    for twin in (game, *twins):
        twin.close()


@pytest.mark.parametrize("private_device", [False, True])
def test_on_a_large_grid_the_keys_do_not_tell_how_far_out_a_ship_is(tmp_path, private_device):
    game = Twin(tmp_path, VERSIONS["large"], private_device)
    game.say("enter")
    start = game.state
    assert game.put(start, "B2 east enter") == game.put(start, "M12 east enter")


def test_a_new_question_is_covered_without_knowing_it(play, monkeypatch):
    monkeypatch.setitem(answers.QUESTIONS, Do.GRID, lambda s, _: [FleetRead(s.fleets[1])])
    game = play("game one", *DUEL)
    assert game.say("how big is the grid").startswith("Careful")
    assert "Carrier, D9 to H9" in game.say("yes")


def test_reading_a_pattern_to_a_shared_room_asks_first(play):
    game = play("game one", "two players")
    assert game.say("read pattern C8").startswith("Careful")
    assert game.seat.context.prompt.ask is Ask.REVEAL
    assert "Carrier, D9 to H9" in game.say("yes")
    assert "Carrier, D9 to H9" in play("game one", "one player", "beginner").say("read pattern C8")


def test_with_cards_the_pattern_read_is_the_one_placed(play, home):
    dealt = cards.shuffle(home)
    game = play("game one", "one player", "beginner", "use cards", cards=dealt)
    read = game.ask("read pattern D4")
    game.say("D4 enter")
    assert game.ask("my ships") == read
    assert game.state.fleets[1] == game.state.options.book[dealt[1][Square.parse("D4")]]


def test_the_gate_holds_back_what_a_careless_command_would_tell_of_a_secret_entry(play):
    state = play("game one", "two players").state
    assert secrecy.gate(state, 1, [Note(Notice.ENTERED, squares=(Square(3, 8),))]) == []
    harmless = [Note(Notice.ENTERED_IN_SECRET)]
    assert secrecy.gate(state, 1, harmless) == harmless


def test_a_players_own_row_is_secret_even_if_it_lists_no_square(play):
    """That there is nothing to list would itself tell."""
    assert secrecy.gate(play("game one", *DUEL).state, 1, [Charted(Chart.ROW, (), 1, True)]) == []


@pytest.mark.parametrize("announce", [Announce.SILENT, Announce.SINKINGS])
def test_the_weapons_left_are_secret_where_they_would_tell_of_a_sinking(play, announce):
    game = play(*DUEL, rules=Rules("house", weapons=True, announce=announce))
    assert game.say("weapons").startswith("Careful") == (announce is Announce.SILENT)
