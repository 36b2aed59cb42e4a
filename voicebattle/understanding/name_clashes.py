"""Find names of ships and players that could be mistaken for a command."""

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.game.rules import Rules
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context
from voicebattle.understanding.slots import heard_name, reserved_words


def name_clash(ship: str) -> bool:
    """Whether a ship of this name could be mistaken for a command, or for part of a call."""
    words = split(heard_name(ship))
    meaning = Context(Prompt(Phase.AIM, Rules())).whole_grammar.parse(words)
    names_a_ship = isinstance(meaning, Request) and meaning.do is Do.NAME_SHIP
    return reserved_words().issuperset(words) or (meaning is not None and not names_a_ship)


def is_a_command(name: str, rules: Rules) -> bool:
    """Whether saying a player's name would also be saying something to the game."""
    return Context(Prompt(Phase.AIM, rules)).whole_grammar.parse(split(name)) is not None
