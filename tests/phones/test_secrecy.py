"""Twin games that differ only in where unhit ships lie, and phones that do anything at all."""

import json
from random import Random

import pytest

from tests.support.phones import by_touch
from tests.support.wandering import EVERY, check_rules, in_free_words, phrases_by_kind, useful
from voicebattle.game.fleets import completed, random_fleet
from voicebattle.game.versions import VERSIONS

PRYING = (
    "my ships", "their ships", "my row C", "row D", "what's at my E5", "my carrier", "review",
    "read pattern C8", "ships left", "my ships left", "weapons", "damage report", "debrief",
)  # fmt: skip


def anything(phone, context, rng):
    """Any tap, and any words, about any side."""
    roll, grids = rng.random(), phone.view["grids"]
    if roll < 0.15 and grids:
        grid = rng.choice(grids)
        return {"grid": grid["side"], "square": rng.choice(grid["cells"])[0].split(",")[0]}
    if roll < 0.3:
        return {"key": rng.choice([*range(1, 11), "ENTER", "ENTER", "FIRE", "FIRE", "FIRE"])}
    if roll < 0.45 and phone.choices:
        return {
            "choice": rng.choice([b["id"] for b in phone.buttons if b["id"] != "leave"] or [""])
        }
    if roll < 0.55:
        return {"words": in_free_words(context, rng)}
    if roll < 0.7:
        return {"words": f"task force {rng.randint(1, 3)} {rng.choice(PRYING)}"}
    return {"words": rng.choice(rng.choice(phrases_by_kind(context.grammar)))}


def moved(waters, fleet, touched, rng):
    """The ships that were touched stay, and the rest go where nothing was."""
    kept = {name: at for name, at in fleet.items() if touched & set(at)}
    while True:
        other = completed(waters, kept, rng)
        if not any(touched & set(at) for name, at in other.items() if name not in kept):
            return {name: other[name] for name in fleet}


def received(game, fleet):
    """All that the first phone gets but its own secrets, and the squares that it has tried."""
    game.say("two players", *["beginner"] * (game.state.rules.sides > 2))
    game.seat.table.saves.keep = lambda state: None
    one, two, state, rng, touched = game.phone(1), game.phone(2), game.state, Random(1), set()
    seat = game.seat.table.seats[1]
    for name, squares in fleet.items():
        for _ in range(squares[0].column % 3):  # False starts must not show either.
            two.type(str(squares[0]), "cancel")
            two.tap(choice="hand")
        if len(state.fleets.get(2, ())) < len(fleet) - 1:
            state.fleets.setdefault(2, {})[name] = squares
        for words in rng.sample(PRYING, 4):
            one.type(f"task force two {words}")
            one.tap(choice="no")  # It may have asked what was meant.
    state.fleets[2] = dict(fleet)
    one.get_ready()
    for _ in range(90):
        if state.game.over or len(touched) > 22:
            break
        tap = anything(one, seat._context, rng)
        if not one.view["sheet"]:
            one.tap(**tap)
        if one.view["sheet"]:
            by_touch(one, rng)
        touched |= {s.square for move in state.game.against(2) for s in move.shots}  # Before undo.
        two.type("my ships")
        game.say("task force two my ships")
        if rng.random() < 0.3:
            by_touch(two if state.active == 2 else one, rng)
        touched |= {s.square for move in state.game.against(2) for s in move.shots}
    assert touched and not state.game.over
    text = json.dumps([view | {"key": "", "visit": ""} for view in one.received])
    for by_chance in (game.code, game.address.partition(":")[2]):  # The room has heard these.
        text = text.replace(f": {', '.join(by_chance)}.", "").replace(
            f"colon, {', '.join(by_chance)}.", ""
        )
    return json.loads(text), touched


@pytest.mark.sweep
@pytest.mark.parametrize(
    "rules", ["classic", "silent", "salvo-totals", "advanced", "islands", "free-for-all"]
)
def test_all_that_a_phone_receives_is_the_same_wherever_the_other_sides_unhit_ships_lie(
    table, tmp_path, rules
):
    waters = VERSIONS[rules].waters(2)
    for seed in range(20):  # Until a fleet has a ship that its game leaves free to move.
        fleet = random_fleet(waters, Random(seed))
        first, touched = received(table(rules=rules, folder=tmp_path / str(seed)), fleet)
        if (twin := moved(waters, fleet, touched, Random(seed))) != fleet:
            break
    assert twin != fleet
    assert received(table(rules=rules, folder=tmp_path / "twin"), twin)[0] == first


@pytest.mark.sweep
@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize(
    "name", ["menu", "game 4", "salvo-totals", "advanced", "shapes", "islands", "free-for-all"]
)
def test_any_taps_are_answered_act_for_their_own_side_and_keep_the_rules(table, name, companion):
    game, rng = table(rules=EVERY[name], companion=companion), Random(f"{name} {companion}")
    game.seat.table.saves.keep = lambda state: None
    game.seat.preferences._next_voice = list  # It starts a process.
    game.say("two players")
    phones = {side: game.phone(side) for side in (1, 2)}
    for _ in range(160):
        side, roll, state = rng.choice((1, 2)), rng.random(), game.state
        phone, before, shots = phones[side], game.state.fleets.get(3 - side), len(game.shots())
        before = dict(before or {})
        if roll < 0.15:
            game.say(useful(game, rng))
        elif roll < 0.35:
            by_touch(phone, rng)
        else:
            shown = phone.view
            phone.tap(**anything(phone, game.seat.table.seats[side]._context, rng))
            assert (phone.view["said"], phone.view["news"]) != (shown["said"], shown["news"])
            if game.state is state and 3 - side in state.humans:
                assert state.fleets.get(3 - side, {}) == before
                new = [e for e in game.events if e["event"] == "shot"][shots:]
                whose = "at" if state.companion else "by"
                assert all(
                    e[whose] != 3 - side or {e["by"], e["at"]} & state.computers for e in new
                )
        check_rules(game)
