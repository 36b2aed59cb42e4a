"""A game that cannot start at all."""

import pytest

from tests.support.command import run_installed


def test_a_game_that_cannot_start_says_why(sabotage):
    sabotage(numpy="raise ImportError('DLL load failed while importing x: not found')")
    done = run_installed("--output", "none")
    assert done.returncode == 1 and done.stderr.startswith("The game cannot start")
    assert "Visual C++" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("library", ["numpy", "fluent", "babel"])
@pytest.mark.parametrize("command", ["play", "dance"])
def test_a_library_that_will_not_load_is_named_as_the_cause(sabotage, library, command):
    sabotage(**{library: f"raise ImportError('{library} is broken')"})
    done = run_installed(command, "--output", "none")
    assert done.returncode == 1
    assert done.stderr == (
        f"The game cannot start, because a library will not load: {library} is broken. "
        "Install the game again.\n"
    )
