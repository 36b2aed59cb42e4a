"""Private cards: each side's own shuffle of the pattern codes."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import SystemRandom

from voicebattle.errors import BadInput
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.storage.files import read_text, write_atomically

Cards = dict[int, dict[Square, Square]]  # Side, then the code said, then the pattern meant.
SIDES = (1, 2, 3, 4)
_CODES = Rules().waters(1).squares


def _cards(orders: Iterable[Iterable[Square]]) -> Cards:
    pairs = zip(SIDES, orders, strict=True)
    return {side: dict(zip(_CODES, order, strict=True)) for side, order in pairs}


def load(folder: Path) -> Cards:
    path = folder / "cards.json"
    try:
        if not path.exists():
            return {}
        data = json.loads(read_text(path))
        cards = _cards(map(Square.parse, order) for order in data["sides"])
        if data["version"] != 1 or any(
            set(card.values()) != set(_CODES) for card in cards.values()
        ):
            raise ValueError
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        raise BadInput(
            f"The private cards in {path} are damaged, or from a newer version. "
            "To make new ones, run: voicebattle print cards --shuffle."
        ) from None
    return cards


def shuffle(folder: Path) -> Cards:
    """Deal new cards. The last set is kept beside them, in case its printout is still wanted."""
    orders = [SystemRandom().sample(_CODES, len(_CODES)) for _ in SIDES]
    path = folder / "cards.json"
    if path.exists():
        path.replace(path.with_name("cards-previous.json"))
    sides = [[str(code) for code in order] for order in orders]
    write_atomically(path, json.dumps({"version": 1, "sides": sides}))
    return _cards(orders)
