"""The sentences that are worth rendering before they are needed."""

from dataclasses import replace

from voicebattle.console.announcements import Ask, Note, Notice, Phase, Prompt, Refusal
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.languages.language import line
from voicebattle.replies import notes, prompts, shots
from voicebattle.replies.answers import help_pages
from voicebattle.replies.cues import Say
from voicebattle.replies.names import ship_name
from voicebattle.replies.style import Style

_PHASES = (Phase.GAME, Phase.PLAYERS, Phase.SKILL, Phase.PATTERN, Phase.AIM, Phase.OVER)
_ASKS = (Ask.CONTINUE, Ask.NEW_GAME, Ask.QUIT)
_YOU = ("no", "yes")
_NUMBERED = (Notice.GAME, Notice.PLAYERS, Notice.SKILL)


def likely_phrases(style: Style, *, slow_voice: bool) -> list[str]:
    """Most urgent first. None depends on where a ship lies."""
    return [*_of_every_turn(style), *(_openings(style) if slow_voice else ())]


def _openings(style: Style) -> list[str]:
    """How any other reply may begin."""
    now, rules = style.prompt, style.prompt.rules
    waters = rules.waters(2)
    square, ships = waters.squares[0], [ship.name for ship in waters.ships]
    at = [Prompt(phase, rules, computers=now.computers) for phase in _PHASES]
    at += [replace(at[0], ask=ask) for ask in _ASKS]
    notices = [Note(kind, number=number) for kind in _NUMBERED for number in (1, 2, 3)]
    notices += [Note(kind, 1, 1, (square,), (ships[0],)) for kind in (*Notice, *Refusal)]
    notices += [
        Note(Notice.SHIPS_LEFT, s, n, ships=(ships[0],)) for s in (1, 2) for n in range(1, 6)
    ]
    moves = [
        Move(by, 3 - by, (Shot(square, result, ship),))
        for by in (1, 2)
        for ship in ships
        for result in Result
    ]
    styles = replace(style, brisk=True), style
    cues = [
        *(cue for move in moves for each in styles for cue in shots.fired(move, False, each)[0]),
        *(cue for note in notices for cue in notes.wording(note, style)[:2]),
    ]
    miss, sides = line("mark", seen="miss"), map(style.side, rules.all_sides)
    return [
        *(text for prompt in at for text in prompts.wording(prompt, style)),
        *(cue.text for cue in cues if isinstance(cue, Say)),
        *(help_pages.for_prompt(prompt)[0] for prompt in at),
        *(line("ship_lies", ship=ship_name(ship), where=style.square(square)) for ship in ships),
        *(
            line("row_has", own=False, letter=style.letter(row), items=miss)
            for row in range(1, rules.rows + 1)
        ),
        *(
            line("column_has", own=False, number=column, items=miss)
            for column in range(1, rules.columns + 1)
        ),
        *(line("score_of_no_shots", side=side.having(you=you)) for side in sides for you in _YOU),
        line("not_caught"),
        line("not_understood", text=""),
    ]


def _of_every_turn(style: Style) -> list[str]:
    waters, side = style.prompt.rules.waters(2), style.side(1)
    squares = list(map(style.square, waters.squares[:100]))
    return [
        line("landed_miss"),
        line("landed_hit"),
        line("enter_square"),
        line("shot_incoming", where=squares[0]),
        *(
            line("landed_hit_brisk", ship=ship_name(ship.name), side=side.having(you=you))
            for ship in waters.ships
            for you in _YOU
        ),
        *(line("shot_bare", where=square) for square in squares),
    ]
