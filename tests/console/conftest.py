"""A game that several files ask about."""

import pytest

from tests.support.dialogue import DUEL


@pytest.fixture
def hunt(play):
    """Side 1 has missed A1, and hit the Carrier, which lies from D9 to H9, at E9 and then F9."""
    return play("game four", *DUEL[1:], "A1 fire", "E9 fire", "F9 fire")
