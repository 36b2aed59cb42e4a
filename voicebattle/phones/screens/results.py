"""The table's news as one phone has it: in full, in brief, and as things to show and to feel.

The words are such that, read aloud by a phone into the table's microphone, they are not a call.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.game.challenges import ORDINARY
from voicebattle.game.moves import Move, Result
from voicebattle.game.placing import normal_form
from voicebattle.game.rules import CAPTIVE
from voicebattle.languages.language import line, noun, together
from voicebattle.phones.screens import aiming
from voicebattle.phones.screens.parts import Viewer
from voicebattle.replies import shots
from voicebattle.replies.announcements import phrase
from voicebattle.replies.cues import Cue, Say
from voicebattle.replies.names import ship_name

_ONLY_IN_FULL = (n.Remark, n.Survivors, n.Ended)  # The screen has its own way to show the last two.


class Item(NamedTuple):
    number: int
    text: str
    brief: str  # For a screen that has no room for the text.
    own: bool  # It tells what came of this side's own shot.
    effects: list[dict[str, Any]]


def words(cues: Iterable[Cue | str]) -> list[str]:
    said = (cue for cue in cues if isinstance(cue, Say | str))
    return [cue if isinstance(cue, str) else cue.as_read for cue in said]


def item(viewer: Viewer, number: int, news: n.News, also: list[Cue]) -> Item | None:
    """None if there is nothing in this news for everyone to know."""
    public = [e for e in news if private_seats.is_public(e) and not getattr(e, "unwatched", False)]
    moves = [each.move for each in public if isinstance(each, n.Fired)]
    told = [text for each in public for text in _in_full(viewer, each)]
    begins = n.Note(n.Notice.BATTLE_STATIONS) in public
    # Advice on what to say, which is all that comes in mid-battle, is for those who speak.
    extra = [text for text in words(also) if '"' not in text]
    extra = extra if begins or not viewer.state.in_a_game else []
    if not (told or extra):
        return None
    brief = [_opening(viewer)] if begins else []
    for _, turn in groupby(moves, key=lambda move: (move.by, move.at)):
        brief += _in_brief(viewer, list(turn))
    for each in public if not begins else ():
        if isinstance(each, n.Disputed):
            brief.append(line("disputed", side=viewer.style.side(each.side)))
        elif not isinstance(each, (n.Fired, *_ONLY_IN_FULL)):
            brief += _in_full(viewer, each)
    own = any(move.by == viewer.side for move in moves)
    believed = [] if viewer.state.dispute else moves
    effects = [effect for move in believed for effect in _effects(viewer, move)]
    return Item(number, " ".join([*told, *extra]), " ".join(brief), own, effects)


def _opening(viewer: Viewer) -> str:
    if viewer.state.companion:
        return line("phone_own_board_first")
    aims = [line("phone_advice_aim", volley=viewer.state.rules.volley)] * aiming.is_our_turn(viewer)
    return " ".join([line("phone_battle_begins"), *aims])


def ways_to_show(viewer: Viewer, told: Item, news: n.News) -> list[str]:
    """The best first. With none, the screen keeps its advice, which a newcomer needs more."""
    notices = {each.kind for each in news if isinstance(each, n.Note)}
    if n.Notice.BATTLE_STATIONS in notices and viewer.state.challenge == ORDINARY:
        return [told.brief]
    moves = [each.move for each in news if isinstance(each, n.Fired)]
    ended = any(isinstance(each, n.Ended) for each in news)
    if told.brief and (ended or sum(len(move.fired) for move in moves) > 2):
        return [told.brief]
    if n.Notice.ARMED in notices and not viewer.state.battle:
        return []
    return list(dict.fromkeys(filter(None, [told.text, told.brief])))


def _in_full(viewer: Viewer, news: n.Announcement) -> list[str]:
    if isinstance(news, n.Fired):
        return [_move(viewer, news.move)]
    return words(phrase(news, viewer.style))


def _move(viewer: Viewer, move: Move) -> str:
    style = viewer.style
    return line(
        "recalled_at_target" if style.prompt.rules.sides > 2 else "recalled",
        side=style.side(move.by),
        target=style.side(move.at),
        where=shots.where(move, style),
        outcome=_outcome(viewer, move),
    )


def _outcome(viewer: Viewer, move: Move) -> str:
    """A ship of the viewer's own is called so."""
    style = viewer.style
    if move.at != viewer.side or not move.hits:
        return shots.outcome(move, style)
    if move.tally is not None:
        total = line("outcome_totals", hits=move.hits, misses=len(move.shots) - move.hits)
        return line("phone_total_on_yours", total=total, ships=list(map(ship_name, move.named)))
    return together(
        line(
            "phone_struck_yours_at" if move.shots[1:] else "phone_struck_yours",
            sunk=shot.result is Result.SUNK,
            ship=ship_name(shot.ship) if shot.ship else noun("unnamed_ship"),
            square=style.square(shot.square),
        )
        for shot in move.shots
        if shot.struck
    )


def _in_brief(viewer: Viewer, turn: Sequence[Move]) -> list[str]:
    """Several shots are counted. The pegs show where they fell."""
    first = turn[0]
    if not (turn[1:] or first.fired[1:]):
        return [_move(viewer, first)]
    hits, side = sum(move.hits for move in turn), viewer.style.side(first.by)
    sunk = [ship for move in turn for ship in move.sank]
    sinkings = [_sinking(viewer, first, ship) for ship in sunk]
    names = [ship_name(ship) for ship in sunk if ship and ship != CAPTIVE.name]
    if len(names) == len(sunk) > 1:
        whose, owner = _whose(viewer, first), viewer.style.side(first.at)
        sinkings = [line("phone_sinkings_in_brief", whose=whose, side=owner, ships=names)]
    return [line("phone_turn_in_brief", side=side, hits=hits), *sinkings]


def _whose(viewer: Viewer, move: Move) -> str:
    return "yours" if move.at == viewer.side else "by_you" if move.by == viewer.side else "other"


def _sinking(viewer: Viewer, move: Move, ship: str | None) -> str:
    return line(
        "phone_captive_found" if ship == CAPTIVE.name else "phone_sinking",
        whose=_whose(viewer, move),
        named=bool(ship),
        side=viewer.style.side(move.at),
        ship=ship_name(ship) if ship else noun("unnamed_ship"),
    )


def _effects(viewer: Viewer, move: Move) -> Iterator[dict[str, Any]]:
    if move.hits:
        yield {"kind": "hit", "side": move.at}
    for name in move.sank:
        ship = viewer.state.rules.waters(move.at).ship(name or "")
        shape = normal_form(ship.shape) if ship else ((0, 0), (0, 1), (0, 2))
        text = _sinking(viewer, move, name)
        yield {"kind": "sunk", "side": move.at, "text": text, "ship": name or "", "shape": shape}
