"""How often a friend's code is heard, from synthetic voices that the layer never trained on."""

from argparse import Namespace
from collections import Counter
from dataclasses import replace
from random import Random

from benchmarks import systems
from benchmarks.report import Report
from tests.support import voices
from voicebattle.languages.language import current, table
from voicebattle.remote import codes
from voicebattle.replies.friends import digit_by_digit
from voicebattle.understanding.context import CODE

_CODES = 48


def run(report: Report, args: Namespace) -> None:
    recognizer, rng, found = systems.models().obtain("whisper"), Random(0), Counter()
    context = replace(systems.context("aim"), question=CODE)
    speakers = voices.FLITE if current().code == "en" else table("training/voices")["test"]
    every_code = (str(number) for number in iter(lambda: rng.randrange(10**7, 10**8), None))
    for at, code in zip(range(_CODES), filter(codes.is_code, every_code), strict=False):
        said = voices.script(digit_by_digit(code), voice=speakers[at % len(speakers)])
        acts = systems.respond(recognizer, said, context).acts
        heard = "".join(str(getattr(each, "value", "")) for each in acts)
        found["right" if heard == code else "wrong" if codes.is_code(heard) else "caught"] += 1
        if args.failures and heard != code:
            print(code, heard, speakers[at % len(speakers)])
    report.heading(f"{_CODES} codes, each said once")
    report.figure("Heard rightly", found["right"])
    report.figure("Misheard, and caught by the length or the last digit", found["caught"])
    report.figure("Misheard as another code, which is read back", found["wrong"])
