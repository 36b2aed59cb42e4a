"""Idle sentences, typed and in synthetic voices: whether any changes what it should not.

The sentences of each scene go to one game in turn, so that one can answer a question that another
raised. A game that is changed is replaced.
"""

import zlib
from argparse import Namespace

from benchmarks import systems
from benchmarks.phrases import Trial
from benchmarks.report import Report
from tests.support import voices

_SCENES = ("first menu", "battle", "table call", "table answer")
_VOICES = (*voices.FLITE, "en-us")


def _all_that_lasts(trial: Trial) -> tuple:
    seat = trial.seat
    game, aim, finished, _ = trial.effect()
    return game, aim, finished, seat.preferences.settings, seat.controls.paused, trial.state.active


def run(report: Report, args: Namespace) -> None:
    sentences = args.idle.read_text(encoding="utf-8").splitlines()
    for how in [args.how] if args.how else ["typed", "spoken"]:
        recognizer = systems.models().obtain("whisper") if how == "spoken" else None
        report.heading(f"{len(sentences)} idle sentences, {how}")
        for scene in _SCENES:
            changes = replies = 0
            trial = Trial(scene, recognizer)
            for text in sentences:
                before, voice = _all_that_lasts(trial), zlib.crc32(text.encode()) % len(_VOICES)
                audio = recognizer and voices.script(text, voice=_VOICES[voice])
                said = trial.hear(recognizer, audio) if recognizer else trial.say(text)
                replies += bool(said)
                if _all_that_lasts(trial) != before:
                    changes += 1
                    if args.failures:
                        print(f"  {text} {trial.of('heard', 'text', latest=True)} -> {said[:80]}")
                    trial.__exit__()
                    trial = Trial(scene, recognizer)
            trial.__exit__()
            report.figure(f"{scene}: changes to the game, its aim or a setting", changes, most=0)
            if recognizer:
                report.figure(f"{scene}: replies", replies)
