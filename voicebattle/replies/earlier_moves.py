"""The words for a move that is recalled, corrected, taken back or disputed."""

from voicebattle.game.moves import Move
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import either, line
from voicebattle.replies import pegs
from voicebattle.replies.names import weapon_name
from voicebattle.replies.shots import outcome, where
from voicebattle.replies.style import Style, in_parts


def recalled(move: Move, style: Style) -> str:
    return line(
        "recalled_at_target" if style.prompt.rules.sides > 2 else "recalled",
        side=style.side(move.by),
        target=style.side(move.at),
        where=where(move, style),
        outcome=outcome(move, style),
    )


def corrected(move: Move, style: Style) -> list[str]:
    said = line(
        "corrected",
        side=style.side(move.at),
        where=where(move, style),
        outcome=outcome(move, style),
    )
    return [said, *(pegs.instructions(move, style) if style.pegs else ())]


def undone(moves: tuple[Move, ...], style: Style) -> list[str]:
    taken = [
        line(
            "shot_taken_back" if move.weapon is Weapon.SHELL else "weapon_taken_back",
            side=style.side(move.by),
            weapon=weapon_name(move.weapon),
            squares=style.squares(shot.square for shot in move.shots),
        )
        for move in moves
    ]
    removals = [text for move in moves for text in pegs.instructions(move, style, remove=True)]
    return [*in_parts("taken_back", taken, 4), *removals * (style.pegs or style.prompt.companion)]


def disputed(side: int, suspects: tuple[Move, ...], style: Style) -> list[str]:
    answers = [_suspect(move, style) for move in suspects]
    opening = "check_these_answers" if answers[1:] else "check_this_answer"
    return [line("disputed", side=style.side(side)), *in_parts(opening, answers, 5, either)]


def _suspect(move: Move, style: Style) -> str:
    squares, result = [shot.square for shot in move.shots], outcome(move, style)
    if move.weapon is not Weapon.SHELL:
        return line(
            "suspect_weapon",
            weapon=weapon_name(move.weapon),
            where=style.span(squares),
            outcome=result,
        )
    if squares[2:]:
        return line(
            "suspect_volley",
            first=style.square(squares[0]),
            others=style.squares(squares[1:]),
            outcome=result,
        )
    return line("suspect_shot", where=style.squares(squares), outcome=result)
