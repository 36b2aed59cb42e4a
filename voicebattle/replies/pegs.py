"""What each person does with the pegs of a physical board."""

from voicebattle.game.moves import Move
from voicebattle.languages.language import line
from voicebattle.replies.style import Style


def instructions(move: Move, style: Style, *, remove: bool = False) -> list[str]:
    """An owner pegs only the hits."""
    said = []
    unknown = bool(move.tally) and move.hits < len(move.shots)
    red = [s.square for s in move.fired if s.struck or (move.tally and not unknown)]
    for side, grid in ((move.by, "target"), (move.at, "ocean")):
        if side in (*style.prompt.computers, *style.told_apart):
            continue
        white = [s.square for s in move.fired if s.square not in red and grid == "target"]
        said += [
            line(
                "remove_pegs" if remove else "place_pegs",
                side=style.side(side),
                colour=colour,
                grid=grid,
                squares=list(map(style.square, squares)),
            )
            for colour, squares in (("red", red), ("white", white))
            if squares
        ]
        if move.fired and unknown and grid == "ocean" and remove:
            said.append(line("remove_volley_pegs", side=style.side(side)))
    return said
