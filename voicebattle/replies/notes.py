"""The words of the console's short notices and refusals."""

from voicebattle.console.announcements import Misplaced, Note, Notice, Refusal
from voicebattle.game.ai.opponent import Skill
from voicebattle.languages.language import either, has_line, line
from voicebattle.replies.answers import rules_explained
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.names import direction_name, ship_name, side_name, skill_name, weapon_name
from voicebattle.replies.style import Style

_SOUNDS: dict[Notice | Refusal, str] = {
    Notice.OPENING: "anchors-aweigh",
    Notice.BATTLE_STATIONS: "whoops",
    Notice.SHUT_OFF_WARNING: "taps",
    Notice.EDGE: "edge",
}
_VITAL = {
    Notice.OUT,
    Notice.LAST_ROUND,
    Notice.NOT_IN_BOOKLET,
    Notice.WITHDRAWN,
    Notice.NOT_CALLED,
    Notice.GAVE_UP,
}
_TERSE_OMITS = {Notice.GAME, Notice.PLAYERS, Notice.SKILL}


def wording(note: Note, style: Style) -> list[Cue]:
    if note.kind is Notice.MORE_GAMES:
        return [Say(text, Role.ANSWER) for text in rules_explained.more_games()]
    if (style.terse and note.kind in _TERSE_OMITS) or (
        style.original and note.kind is Notice.SECRET_OFFER
    ):
        return []
    sound = "refusal" if isinstance(note.kind, Refusal) else _SOUNDS.get(note.kind)
    if style.for_a_child and note.kind in (Notice.ARMED, Notice.BATTLE_STATIONS):
        return [Play(sound)] if sound else []
    role = Role.VITAL if note.kind in _VITAL else Role.PASSING
    cues: list[Cue] = [*([Play(sound)] if sound else []), Say(_text(note, style), role)]
    # Taps would take half of the 30 seconds, so there the words come first.
    return cues[::-1] if note.kind is Notice.SHUT_OFF_WARNING else cues


def _text(note: Note, style: Style) -> str:
    kind = note.kind.name.lower()
    name = f"refusal_{kind}" if isinstance(note.kind, Refusal) else f"notice_{kind}"
    name = "notice_turn_in_a_crew" if note.kind is Notice.TURN and style.prompt.crew else name
    side, number, grid = note.side or 1, int(note.number or 0), style.prompt.rules.waters(1).squares
    ships = list(map(ship_name, note.ships))
    return line(
        f"{name}_by_touch" if style.by_touch and has_line(f"{name}_by_touch") else name,
        side=style.side(side),
        shooter=style.shooter(),
        task_force=side_name(side),
        number=number,
        on=bool(number),
        skill=skill_name(Skill(number)) if note.kind in (Notice.SKILL, Notice.LEVEL) else "",
        ship=ships[0] if ships else "",
        ships=ships,
        squares=list(map(style.square, note.squares)),
        span=style.span(note.squares) if note.kind is Notice.WOULD_FIT else "",
        has_heading=note.heading is not None,
        heading=direction_name(note.heading) if note.heading else "",
        weapon=weapon_name(note.weapon) if note.weapon else "",
        first_square=style.square(grid[0]),
        last_square=style.square(grid[-1]),
    )


def misplaced(news: Misplaced, style: Style) -> list[str]:
    ship, other = ship_name(news.ship), ship_name(news.other or "")
    why = line(f"misplaced_{news.fault.name.lower()}", ship=ship, other=other)
    if news.fits is None:
        return [why]
    square, ways = style.square(news.square), either(map(direction_name, news.fits))
    return [why, line("fits_from" if ways else "nothing_fits_from", square=square, directions=ways)]
