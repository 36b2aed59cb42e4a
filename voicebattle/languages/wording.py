"""Text that knows how it was worded, so that it can follow a change of language."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Worded(str):
    again: Callable[[], object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Another process gets the text alone."""
        return str, (str(self),)


class Noun(Worded):
    """A name, with whatever its language needs to know of it, such as its gender.

    A sentence that is given one as `$ship` also gets each of those facts, as in `$ship_gender`.
    """

    facts: Mapping[str, str]

    def having(self, **facts: str) -> "Noun":
        fuller = Noun(self)
        fuller.facts = {**self.facts, **facts}
        fuller.again = lambda: reworded(self).having(**facts)
        return fuller


def reworded(value: _T) -> _T:
    """In the language that is now in play. Any other text, such as a player's own, is unchanged."""
    if isinstance(value, list):
        return cast(_T, list(map(reworded, value)))
    return cast(_T, value.again()) if isinstance(value, Worded) else value


def rewordable(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """For a function that makes new text. `reworded` calls it again, with its values reworded."""

    @wraps(function)
    def call(*given: Any, **values: Any) -> _T:
        text = function(*given, **values)
        worded = text if isinstance(text, Noun) else Worded(text)
        worded.again = lambda: call(
            *map(reworded, given), **{name: reworded(each) for name, each in values.items()}
        )
        return cast(_T, worded)

    return call
