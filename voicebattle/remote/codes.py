"""The code that one friend reads to the other, and the private ones by which they meet again.

A code is all digits, so it is the same in every language. Two are the invitation's place on the
server, five are secret, and the last is a check. A slip is thus found before it spends the one try.
"""

import hashlib
import re
import secrets

from voicebattle.understanding.friend_words import CODE_DIGITS

SECRET_DIGITS = 5  # The library's default of two words has 65,536 values.
_FIRST_PLACE = 10  # It is added to the server's number, so that every place has two digits.
LAST_PLACE = 99 - _FIRST_PLACE


def _check_digit(digits: str) -> str:
    """Luhn's, which finds any one wrong digit."""
    weighed = (int(digit) * (2 - at % 2) for at, digit in enumerate(reversed(digits)))
    return str(-sum(sum(divmod(each, 10)) for each in weighed) % 10)


def new_code(place: int) -> str:
    digits = f"{place + _FIRST_PLACE}{secrets.randbelow(10**SECRET_DIGITS):0{SECRET_DIGITS}}"
    return digits + _check_digit(digits)


def is_code(digits: str) -> bool:
    whole = re.fullmatch(f"[1-9][0-9]{{{CODE_DIGITS - 1}}}", digits)
    return bool(whole) and digits[-1] == _check_digit(digits[:-1])


def written(code: str) -> str:
    return f"{code[: CODE_DIGITS // 2]}-{code[CODE_DIGITS // 2 :]}"


def for_wormhole(code: str) -> str:
    return f"{int(code[:2]) - _FIRST_PLACE}-{code[2:-1]}"


def for_meeting_again(secret: str, attempt: int) -> str:
    """Two friends have a series of places, since a killed game leaves one unusable for a while."""
    place = int(digest("place", secret, attempt), 16) % 10**18
    return f"{place}-{digest('password', secret)}"


def digest(*parts: object) -> str:
    return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()
