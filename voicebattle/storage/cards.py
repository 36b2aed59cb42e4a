"""Private cards: each side's own shuffle of the pattern codes."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from random import SystemRandom

from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.files import read, write_together
from voicebattle.storage.newer_files import Newer, is_newer

Cards = dict[int, dict[Square, Square]]  # Side, then the code said, then the pattern meant.
VERSION = 1
SIDES = (1, 2, 3, 4)
_CODES = Rules().waters(1).squares


def _cards(orders: Iterable[Iterable[Square]]) -> Cards:
    pairs = zip(SIDES, orders, strict=True)
    return {side: dict(zip(_CODES, order, strict=True)) for side, order in pairs}


def _parse(text: str) -> Cards:
    cards = _cards(schemas.CARDS(json.loads(text))["sides"])
    if any(set(card.values()) != set(_CODES) for card in cards.values()):
        raise ValueError("a card does not have every pattern")
    return cards


def _not_newer(path: Path) -> Path:
    if is_newer(path, VERSION):
        raise Newer(line("cards_newer", path=path))
    return path


def load(folder: Path) -> Cards:
    path = _not_newer(folder / "cards.json")
    try:
        return read(path, _parse) if os.path.lexists(path) else {}
    except Unreadable:
        raise
    except BadInput:
        raise BadInput(line("cards_damaged", path=path)) from None


def deal(folder: Path) -> tuple[Cards, dict[Path, bytes]]:
    """New cards, and the files that would put them in use. The last set is kept beside them."""
    orders = [SystemRandom().sample(_CODES, len(_CODES)) for _ in SIDES]
    path, previous = _not_newer(folder / "cards.json"), folder / "cards-previous.json"
    kept = {_not_newer(previous): path.read_bytes()} if path.is_file() else {}
    sides = [[str(code) for code in order] for order in orders]
    return _cards(orders), kept | {path: json.dumps({"version": VERSION, "sides": sides}).encode()}


def shuffle(folder: Path) -> Cards:
    cards, files = deal(folder)
    write_together(files)
    return cards
