"""The words and sounds of shots as they are fired."""

from dataclasses import replace

from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import CAPTIVE, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line, noun, together
from voicebattle.replies import pegs
from voicebattle.replies.cues import Care, Cue, Role, Say
from voicebattle.replies.names import ship_name, weapon_name
from voicebattle.replies.style import Style


def _vital(name: str, /, **values: object) -> Say:
    return Say(line(name, **values), Role.VITAL)


def where(move: Move, style: Style) -> str:
    """Its squares, after its weapon if it has one."""
    squares = [shot.square for shot in move.shots]
    if move.weapon is Weapon.SHELL:
        return style.squares(squares)
    return line("weapon_at", weapon=weapon_name(move.weapon), where=style.span(squares))


def _opening(move: Move, style: Style, *, in_reply: bool = False) -> str:
    """The message that says who shoots at what. Whoever was just prompted needs only the square."""
    prompt, rules = style.prompt, style.prompt.rules
    if rules.sides > 2:
        return "shot_at_target"
    if move.by == prompt.solo:
        return "shot_bare"
    if style.brisk and move.by in prompt.computers:
        in_step = style.terse and in_reply and style.effects and not style.read_out
        return "shot_bare" if in_step else "shot_incoming"
    if style.brisk:
        return "shot_by" if rules.turn is Turn.FREE else "shot_bare"
    if move.by in prompt.computers and move.weapon is Weapon.SHELL and not style.terse:
        return "shot_fires_at"
    return "shot_by"


def _care(move: Move, style: Style) -> Care:
    if move.by in style.prompt.computers:
        return Care.INCOMING if move.weapon is Weapon.SHELL and not style.terse else Care.USUAL
    return Care.FAMILIAR if style.terse and style.brisk else Care.USUAL


def _launch(move: Move, opening: str, style: Style) -> list[Cue]:
    name = style.short_side if style.brisk and opening == "shot_by" else style.side
    call = _vital(opening, side=name(move.by), target=style.side(move.at), where=where(move, style))
    square, theirs = move.shots[0].square, move.by in style.prompt.computers
    if move.weapon.looks:
        return [call, style.sound("sonar", square)]
    call = replace(call, care=_care(move, style))
    only_a_square = opening == "shot_bare" and move.weapon is Weapon.SHELL and not move.shots[1:]
    # The sound comes first only if it will be over before the square is said.
    if theirs and (style.terse or not only_a_square) and not style.original:
        return [style.sound("incoming", square), call]
    return [call, style.sound("missile", square)]


def _sinking(ship: str | None, at: int, style: Style) -> list[Cue]:
    owned = (style.full or at == style.prompt.solo) and not style.original
    said = _vital(
        "landed_sunk_of_side" if owned else "landed_sunk",
        side=style.side(at),
        ship=ship_name(ship) if ship else noun("unnamed_ship"),
        captive=ship == CAPTIVE.name,
    )
    return [style.sound("sinking"), said]


def _splash(square: Square, style: Style) -> list[Cue]:
    return [] if style.original else [style.sound("splash", square)]


def _landing(shot: Shot, at: int, style: Style) -> list[Cue]:
    if shot.result is Result.MISS:
        island = shot.square in style.prompt.rules.islands
        splash = [] if island else _splash(shot.square, style)
        if style.original and style.effects:
            return []
        if style.terse and style.effects and splash:  # The screen has no splash.
            return [*splash, Say(line("landed_miss"), spoken=False)]
        return [*splash, _vital("landed_on_island" if island else "landed_miss")]
    explosion = style.sound("explosion", shot.square)
    if shot.result is Result.SUNK:
        hit = [] if style.terse or style.brisk else [_vital("landed_hit")]
        return [explosion, *hit, *_sinking(shot.ship, at, style)]
    ours = at == style.prompt.solo and style.terse and not style.original
    if ours:  # No word has said who fired.
        ship = ship_name(shot.ship) if shot.ship else noun("unnamed_ship")
        return [explosion, _vital("landed_on_yours", ship=ship)]
    if not shot.ship:
        return [explosion, _vital("landed_hit")]
    name = "landed_hit_brisk" if style.brisk else "landed_hit_ship"
    said = _vital(
        "landed_ship_alone" if style.terse else name, side=style.side(at), ship=ship_name(shot.ship)
    )
    return [explosion, said]


def _pegs(move: Move, style: Style) -> list[Cue]:
    return [Say(text, Role.VITAL) for text in pegs.instructions(move, style)] if style.pegs else []


def fired(move: Move, answered: bool, style: Style) -> list[list[Cue]]:
    """The telling of a move, in one part for each peg that it needs."""
    if move.weapon is not Weapon.SHELL or move.tally is not None:
        return [[*_launch(move, _opening(move, style), style), *_all_at_once(move, style)]]
    rules, parts = style.prompt.rules, []
    turn_about = rules.turn is Turn.FIXED and set(rules.shots) == {1}
    opening = "shot_bare" if answered else _opening(move, style, in_reply=turn_about)
    # At a mixed table the call was read out for the board's owner, and the result is the caller's.
    known = answered and move.by in style.told_apart and move.at not in style.told_apart
    for shot in move.shots:
        one = Move(move.by, move.at, (shot,))
        launch = _launch(one, opening, style)
        launch = [cue for cue in launch if not (known and isinstance(cue, Say))]
        parts.append([*launch, *_landing(shot, move.at, style), *_pegs(one, style)])
        opening = "shot_bare"
    return parts


def _all_at_once(move: Move, style: Style) -> list[Cue]:
    """The result of a weapon, or of a volley that tells only its total."""
    if move.weapon.looks:
        return [_vital("landed_outcome", outcome=outcome(move, style))]
    cues: list[Cue] = []
    if move.tally is not None:
        cues += [style.sound("explosion")] if move.tally else _splash(move.shots[0].square, style)
        cues.append(_vital("landed_outcome", outcome=outcome(replace(move, named=()), style)))
        cues += [cue for ship in move.named for cue in _sinking(ship, move.at, style)]
        return cues + _pegs(move, style)
    for shot in (shot for shot in move.shots if shot.struck):
        cues += [
            _vital("shot_bare", where=style.square(shot.square)),
            *_landing(shot, move.at, style),
        ]
    if move.hits < len(move.shots):
        all_missed = "landed_all_missed" if move.shots[1:] else "landed_miss"
        cues.append(_vital("landed_rest_missed" if move.hits else all_missed))
    return cues + _pegs(move, style)


def outcome(move: Move, style: Style) -> str:
    """What was announced, in a few words."""
    struck = [shot for shot in move.shots if shot.struck]
    if move.weapon is Weapon.SONAR and move.tally:
        return line("outcome_submarine" if move.named else "outcome_not_submarine")
    if move.weapon.looks:
        squares = style.squares(shot.square for shot in struck)
        return line("outcome_contact_at" if struck else "outcome_no_contact", squares=squares)
    if move.tally is not None:
        return line(
            "outcome_totals_and_sinkings" if move.named else "outcome_totals",
            hits=move.hits,
            misses=len(move.shots) - move.hits,
            ships=list(map(ship_name, move.named)),
        )
    if not struck:
        return line("outcome_miss")
    return together(
        line(
            "outcome_struck_at" if move.shots[1:] else "outcome_struck",
            sunk=shot.result is Result.SUNK,
            named=bool(shot.ship),
            ship=ship_name(shot.ship or ""),
            square=style.square(shot.square),
        )
        for shot in struck
    )
