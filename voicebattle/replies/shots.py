"""The words and sounds of shots, and the pegs that they call for."""

from dataclasses import replace

from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import CAPTIVE, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies.cues import Cue, Role, Say
from voicebattle.replies.style import WEAPON_NAMES, Style, counted, in_parts, listed, sentence


def _vital(text: str) -> Say:
    return Say(sentence(text), Role.VITAL)


def _opening(move: Move, where: str, style: Style, *, in_reply: bool = False) -> str:
    """Who shoots at what. A shot by the player who was just prompted needs only its square."""
    prompt, rules = style.prompt, style.prompt.rules
    if move.weapon is not Weapon.SHELL:
        where = f"{WEAPON_NAMES[move.weapon]}, {where}"
    if rules.sides > 2:
        return f"{style.side(move.by)} fires at {style.side(move.at)}, {where}"
    if move.by == prompt.solo:
        return where
    if style.brisk and move.by in prompt.computers:
        in_step = style.terse and in_reply and style.effects and not style.read_out
        return where if in_step else line("incoming", square=where)
    if style.brisk:
        return f"{style.short_side(move.by)}, {where}" if rules.turn is Turn.FREE else where
    if move.by in prompt.computers and move.weapon is Weapon.SHELL and not style.terse:
        return f"{style.side(move.by)} fires at {where}"
    return f"{style.side(move.by)}, {where}"


def _launch(move: Move, call: str, square: Square, style: Style) -> list[Cue]:
    if move.weapon.looks:
        return [_vital(call), style.sound("sonar", square)]
    leads = style.terse or call != style.square(square)  # It is over before the square begins.
    if move.by in style.prompt.computers and leads and not style.original:
        return [style.sound("incoming", square), _vital(call)]
    familiar = style.terse and style.brisk and move.by not in style.prompt.computers
    return [replace(_vital(call), familiar=familiar), style.sound("missile", square)]


def _sinking(ship: str | None, at: int, style: Style) -> str:
    whose = f"{style.whose(at)} " if style.full or at == style.prompt.solo else ""
    whose = "" if style.terse else whose
    return f"{whose}{ship or 'ship'} {'found' if ship == CAPTIVE.name else 'sunk'}"


def _splash(square: Square, style: Style) -> list[Cue]:
    return [] if style.original else [style.sound("splash", square)]


def _landing(shot: Shot, at: int, style: Style) -> list[Cue]:
    if shot.result is Result.MISS:
        island = shot.square in style.prompt.rules.islands
        splash = [] if island else _splash(shot.square, style)
        if style.terse and style.effects and (splash or style.original):
            return splash
        return [*splash, _vital("miss: nobody on that island" if island else "miss")]
    cues: list[Cue] = [style.sound("explosion", shot.square)]
    if shot.result is Result.SUNK:
        hit = [] if style.terse or style.brisk else [_vital("hit")]
        return [*cues, *hit, style.sound("sinking"), _vital(_sinking(shot.ship, at, style))]
    if style.terse and shot.ship:
        return [*cues, _vital(shot.ship)]
    if style.brisk and shot.ship:
        name = "your_ship_struck" if at == style.prompt.solo else "ship_struck"
        return [*cues, _vital(line(name, ship=shot.ship))]
    yours = "your " if at == style.prompt.solo else ""
    return [*cues, _vital(f"hit, {yours}{shot.ship}" if shot.ship else "hit")]


def fired(move: Move, answered: bool, style: Style) -> list[list[Cue]]:
    """The telling of a move, in one part for each peg that it needs."""
    squares, rules = [shot.square for shot in move.shots], style.prompt.rules
    parts: list[list[Cue]] = []
    if move.weapon is Weapon.SHELL and move.tally is None:
        turn_about = rules.turn is Turn.FIXED and set(rules.shots) == {1}
        for shot in move.shots:
            call = style.square(shot.square)
            if not (parts or answered):
                call = _opening(move, call, style, in_reply=turn_about)
            parts.append(_launch(move, call, shot.square, style))
            parts[-1] += _landing(shot, move.at, style)
            parts[-1] += _pegs_if_wanted(Move(move.by, move.at, (shot,)), style)
        return parts
    where = style.squares(squares) if move.weapon is Weapon.SHELL else style.span(squares)
    cues = _launch(move, _opening(move, where, style), squares[0], style)
    if move.weapon.looks:
        return [[*cues, _vital(outcome(move, style))]]
    if move.tally is not None:
        cues += [style.sound("explosion")] if move.tally else _splash(squares[0], style)
        cues.append(_vital(_total(move)))
        for ship in move.named:
            cues += [style.sound("sinking"), _vital(_sinking(ship, move.at, style))]
        return [cues + _pegs_if_wanted(move, style)]
    for shot in (shot for shot in move.shots if shot.struck):
        cues += [_vital(style.square(shot.square)), *_landing(shot, move.at, style)]
    if move.hits < len(squares):
        cues.append(
            _vital("the rest missed" if move.hits else "all missed" if squares[1:] else "miss")
        )
    return [cues + _pegs_if_wanted(move, style)]


def _total(move: Move) -> str:
    return f"{counted(move.hits, 'hit')} and {counted(len(move.shots) - move.hits, 'miss')}"


def outcome(move: Move, style: Style) -> str:
    """What was announced, in a few words."""
    if move.weapon is Weapon.SONAR:
        if not move.tally:
            return "no contact"
        return "contact, and it is the Submarine" if move.named else "contact, not the Submarine"
    struck = [shot for shot in move.shots if shot.struck]
    if move.weapon.looks:
        return f"contact at {style.squares(s.square for s in struck)}" if struck else "no contact"
    if move.tally is not None:
        return _total(move) + (f", {listed(move.named)} sunk" if move.named else "")
    if not struck:
        return "miss"
    verbs = [
        f"{'sank' if s.result is Result.SUNK else 'hit'}{f' the {s.ship}' if s.ship else ''}"
        + (" a ship" if s.result is Result.SUNK and not s.ship else "")
        + (f" at {style.square(s.square)}" if len(move.shots) > 1 else "")
        for s in struck
    ]
    return listed(verbs)


def brief(move: Move, style: Style) -> str:
    squares = [shot.square for shot in move.shots]
    where = style.squares(squares) if move.weapon is Weapon.SHELL else style.span(squares)
    weapon = "" if move.weapon is Weapon.SHELL else f"{WEAPON_NAMES[move.weapon]}, "
    return f"{weapon}{where}, {outcome(move, style)}"


def recalled(move: Move, style: Style) -> str:
    who = "you" if move.by == style.prompt.solo else style.side(move.by)
    at = f" at {style.side(move.at)}" if style.prompt.rules.sides > 2 else ""
    return sentence(f"{who}{at}: {brief(move, style)}")


def _pegs_if_wanted(move: Move, style: Style) -> list[Cue]:
    return [Say(text, Role.VITAL) for text in pegs(move, style)] if style.pegs else []


def pegs(move: Move, style: Style, *, remove: bool = False) -> list[str]:
    """What each person does with their pegs. An owner pegs only the hits."""
    lines = []
    for side, grid in ((move.by, "target"), (move.at, "ocean")):
        if side in style.prompt.computers:
            continue
        unknown = bool(move.tally) and move.hits < len(move.shots)
        red = [s.square for s in move.fired if s.struck or (move.tally and not unknown)]
        white = [s.square for s in move.fired if s.square not in red and grid == "target"]
        for colour, squares in (("red", red), ("white", white)):
            if not squares:
                continue
            who = "" if style.prompt.solo else f"{style.side(side)}: "
            what = f"{colour} {'pegs' if squares[1:] else 'peg'} at {style.squares(squares)}"
            place = f"your {grid} grid"
            lines.append(
                sentence(
                    who + (f"remove the {what} from {place}" if remove else f"{what} on {place}")
                )
            )
        if move.tally and move.fired and unknown and grid == "ocean" and remove:
            who = "" if style.prompt.solo else f"{style.side(side)}: "
            lines.append(sentence(f"{who}remove that volley's red pegs from your ocean grid"))
    return lines


def undone(moves: tuple[Move, ...], style: Style) -> list[str]:
    taken = [
        f"{style.whose(move.by)} {WEAPON_NAMES[move.weapon].removeprefix('ordinary ')}"
        f" at {style.squares(shot.square for shot in move.shots)}"
        for move in moves
    ]
    removals = [line for move in moves for line in pegs(move, style, remove=True)]
    return [*in_parts("Taken back:", taken, 4), *removals]


def disputed(side: int, suspects: tuple[Move, ...], style: Style) -> list[str]:
    answers = [brief(move, style).replace(", ", " ", 1) for move in suspects]
    opening = "Please check" if len(answers) == 1 else "One of these may be wrong:"
    first = f"Those answers cannot all be right on {style.whose(side)} grid."
    return [first, *in_parts(opening, answers, 5, "or")]
