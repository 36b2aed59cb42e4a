"""Released names. Fetching serves voices too, and so is not a part of hearing."""

from voicebattle._download import FIRST_WAIT, TRIES, fetch

__all__ = ["FIRST_WAIT", "TRIES", "fetch"]
