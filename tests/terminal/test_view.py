"""The picture of the grids."""

import io

import pytest
from rich.console import Console

from voicebattle.terminal.view import View


@pytest.mark.parametrize(("width", "height"), [(80, 24), (60, 16), (200, 20), (120, 40)])
def test_a_view_too_small_for_the_grids_keeps_the_captions_and_says_so(play, width, height):
    game = play("one player", "beginner", "random", "X24", rules="huge")
    view = View(io.StringIO(), lambda: game.seat.style, lambda: False)
    view._console = console = Console(file=io.StringIO(), width=width, height=height)
    for number in range(30):
        view.say(f"Caption {number}.")
    console.print(view.picture(game.state, 3, False))
    rows = console.file.getvalue().splitlines()
    assert len(rows) <= height and rows[-1].startswith("Type:") and "Caption 29." in rows
    assert any(row.startswith("X") and ">" in row for row in rows)
    assert any("cropped" in row for row in rows) == ((width, height) != (120, 40))
