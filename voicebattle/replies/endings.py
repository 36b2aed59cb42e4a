"""The words that close a game, and the expert's reasons."""

from voicebattle.console.announcements import Debrief, Ended, Score, Survivors
from voicebattle.game.ai.review import Judged, Reason
from voicebattle.languages.language import line
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.names import ship_name
from voicebattle.replies.style import Style

_TWO_PHRASES = 3.7  # Seconds of Taps.
_LONG_ODDS = 0.4  # Below this, a chance is easier to follow as one in so many.


def ended(news: Ended, style: Style) -> list[Cue]:
    you = None if style.original else style.prompt.solo
    lines = [line("side_is_sunk", side=style.side(side), you=side == you) for side in news.sunk]
    if not news.winner:
        lines.append(line("game_drawn"))
    elif not (style.original and news.sunk and style.prompt.rules.sides == 2):
        lines.append(line("side_wins", side=style.side(news.winner), you=news.winner == you))
    if style.for_a_child:
        lines = [line("childs_ending", won=news.winner == style.prompt.solo, sunk=bool(news.sunk))]
    taps = Play("taps", lasts=None if style.original else _TWO_PHRASES)
    return [*(Say(text, Role.VITAL) for text in lines), taps]


def taken_back(score: Score, style: Style) -> str:
    side, shots = style.side(score.side), score.shots + score.taken_back
    return line("taken_back_counted", side=side, count=score.taken_back, shots=shots)


def survivors(news: Survivors, style: Style) -> list[str]:
    side, lines = style.side(news.side), []
    for alone, in_company, found in (
        ("never_found", "never_found_of", False),
        ("never_sunk", "never_sunk_of", True),
    ):
        ships = [name for name, at in news.fleet.items() if news.hits.isdisjoint(at) != found]
        if ships:
            lines.append(line(alone if style.prompt.solo else in_company, side=side))
            lines += (
                line("survivor", ship=ship_name(name), where=style.span(news.fleet[name]))
                for name in ships
            )
    return lines


def _chance(chance: float) -> str:
    if chance < 0.005:
        return line("no_chance")
    if chance < _LONG_ODDS:
        return line("long_odds", count=round(1 / chance))
    return line("sure_chance") if chance > 0.95 else line("short_odds", count=round(10 * chance))


def reason(news: Reason, style: Style) -> str:
    return line(
        f"because_{news.grounds}", square=style.square(news.square), chance=_chance(news.chance),
        hit=style.square(news.hit or news.square), ship=ship_name(news.ship or ""),
    )  # fmt: skip


def _judged(name: str, shot: Judged, style: Style) -> str:
    return line(
        name, square=style.square(shot.square), number=shot.number, chance=_chance(shot.chance),
        likeliest=style.square(shot.likeliest), best_chance=_chance(shot.best_chance),
    )  # fmt: skip


def debrief(news: Debrief, style: Style) -> list[str]:
    best, worst = news.best, news.costliest
    kind = "best_shot" if best and best.is_as_good_as_any else "best_shot_lucky"
    lines = [
        _judged(kind, best, style) if best else line("no_best_shot"),
        _judged("costliest_shot", worst, style) if worst else line("no_costly_shot"),
    ]
    if style.prompt.solo:
        return lines
    return [" ".join([line("debrief_for", side=style.side(news.side)), *lines])]  # A page each.
