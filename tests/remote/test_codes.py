from random import Random

import pytest
from wormhole._wordlist import byte_to_even_word, byte_to_odd_word
from wormhole.cli.public_relay import RENDEZVOUS_RELAY

from voicebattle.languages import language
from voicebattle.languages.words import number_words
from voicebattle.remote import codes, signals
from voicebattle.understanding.friend_words import digits_in


def test_a_code_is_no_weaker_than_the_librarys_two_words(monkeypatch):
    asked = []
    monkeypatch.setattr(codes.secrets, "randbelow", lambda limit: asked.append(limit) or 42)
    assert codes.for_wormhole(codes.new_code(7)) == "7-00042"
    assert asked[0] >= len(byte_to_even_word) * len(byte_to_odd_word)


def test_any_one_wrong_digit_is_found_before_the_code_is_tried():
    for place in range(1, codes.LAST_PLACE + 1):
        code = codes.new_code(place)
        slips = {f"{code[:at]}{digit}{code[at + 1 :]}" for at in range(8) for digit in range(10)}
        assert [each for each in slips if codes.is_code(each)] == [code]


@pytest.mark.parametrize("tongue", language.codes())
def test_a_code_is_the_same_however_it_is_grouped_and_in_whichever_language(tongue):
    rng = Random(1)
    with language.speaking(language.named(tongue)):
        for _ in range(100):
            code = str(rng.randrange(10**7, 10**8))
            singly = " ".join(word for digit in code for word in number_words(int(digit)))
            for text in (code, codes.written(code), ", ".join(code), singly):
                assert digits_in(text) == code
        assert digits_in(" ".join((*number_words(47), *number_words(12)))) == "4712"
        assert digits_in("B3") == ""


def test_the_default_server_is_the_librarys_and_no_test_has_it():
    assert signals.PUBLIC_RELAY == RENDEZVOUS_RELAY
    assert signals.usual_relay().startswith("ws://127.0.0.1:")
