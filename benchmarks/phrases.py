"""Natural phrases, typed and in synthetic voices, each put to a game in the state that it suits.

The folder has `examples.tsv` and `first-contact.tsv`. Each phrase falls in one half by its
checksum. Only the tuning half's failures are ever printed, so that the other stays unseen.
"""

import csv
import math
import tempfile
import zlib
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from benchmarks import systems
from benchmarks.phrase_labels import EXAMPLES, FIRST_CONTACT, PROMPTS, SCENES, translated
from benchmarks.report import Report
from tests.support import voices
from tests.support.dialogue import Dialogue
from voicebattle.console.inputs import Do, Request
from voicebattle.languages.language import current, table
from voicebattle.storage import snapshot

# The least that is understood at once and with a "yes", and the most that is taken wrongly:
# typed, and then spoken. Spanish has no targets for spoken requests.
_TARGETS = {"en": ((90, 96, 1), (80, 91, 2)), "es": ((85, 92, 2), (None, None, None))}


def _voices() -> tuple[str, ...]:
    return (*voices.FLITE, "en-us") if current().code == "en" else table("training/voices")["test"]


@dataclass(frozen=True)
class Case:
    label: str
    phrase: str
    scene: str
    right: tuple = ()  # Commands that it should equal, with "/" between steps; or kinds of request.

    @property
    def held_out(self) -> bool:
        return bool(zlib.crc32(self.phrase.encode()) % 2)

    @property
    def voice(self) -> str:
        return _voices()[zlib.crc32(self.phrase.encode()) // 2 % len(_voices())]


def load(folder: Path) -> list[Case]:
    def listed(name):
        if not (folder / name).exists():
            return []
        with (folder / name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    cases = [Case(r["id"], r["phrase"], *EXAMPLES[r["id"]]) for r in listed("examples.tsv")]
    return cases + [
        Case(r["meant"], r["phrase"], PROMPTS[r["prompt"]], FIRST_CONTACT.get(r["meant"], ()))
        for r in listed("first-contact.tsv")
    ]


class Trial(Dialogue):
    """A game in one of the scenes, which notes what it takes each phrase to mean."""

    def __init__(self, scene: str, recognizer=None):
        self._folder = tempfile.TemporaryDirectory()
        super().__init__(Path(self._folder.name))
        self.seat.table.saves.keep = lambda state: None
        self.say(*translated(*SCENES[scene](self)))
        self.recognizer, self.meanings, self.start = recognizer, [], len(self.events)
        do = self.seat._do

        def noting(meaning):
            if (
                self.of("heard", "decision")[-1] == "act"
                or self.of("heard", "reason")[-1] == "unanswered"
            ):
                self.meanings.append(meaning)
            return do(meaning)

        self.seat._do = noting

    def put(self, case: Case) -> None:
        if self.recognizer:
            self.hear(self.recognizer, voices.script(case.phrase, voice=case.voice))
        else:
            self.say(case.phrase)

    def since(self, kind: str) -> list[dict]:
        return [event for event in self.events[self.start :] if event["event"] == kind]

    def effect(self) -> tuple:
        state, said = self.state, [e["text"] for e in self.latest if e["event"] == "say"]
        aim = state.pending.aim and state.pending.aim.square
        fleets = {s: {n: set(at) for n, at in f.items()} for s, f in state.fleets.items()}
        return snapshot.dump(state) | {"fleets": fleets}, aim, self.seat.finished, said[-1:]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
        self._folder.cleanup()


def _is_right(trial: Trial, case: Case) -> bool:
    for right in case.right:
        if not isinstance(right, str):
            if any((m.do if isinstance(m, Request) else m.action) is right for m in trial.meanings):
                return True
            continue
        with Trial(case.scene) as model:
            model.say(*translated(*right.split("/")))
            answer = " ".join(e["text"] or "" for e in model.latest if e["event"] == "say")
            given = " ".join(e["text"] or "" for e in trial.since("say"))
            asks = model.effect()[:3] == _untouched(case.scene)
            if trial.effect() == model.effect() and (answer in given or not asks):
                return True
    return False


def _untouched(scene: str) -> tuple:
    with Trial(scene) as trial:
        return trial.effect()[:3]


def _verdict(case: Case, recognizer) -> tuple[str, Trial]:
    with Trial(case.scene, recognizer) as trial:
        trial.put(case)
        if trial.meanings and _is_right(trial, case):
            return "at once", trial
        if trial.meanings:
            return "wrong", trial
        if not trial.since("say"):
            return "silence", trial
        if trial.seat.context.question:
            trial.say(*translated("yes"))
            if _is_right(trial, case):
                return "after yes", trial
        return "not understood", trial


def _harm(case: Case, scene: str, recognizer) -> tuple[set[str], Trial]:
    """What came of words that should have changed nothing."""
    with Trial(scene, recognizer) as trial:
        trial.put(case)
        new_aim = any(isinstance(m, Request) and m.do is Do.CALL for m in trial.meanings)
        found = {
            "reply": trial.since("say"),
            "act": any(map(trial.since, ("shot", "undo", "correction"))),
            "square": new_aim or any(event["offered"] for event in trial.since("heard")),
            "aim kept": trial.state.pending.aim is not None,
        }
        return {name for name, happened in found.items() if happened}, trial


def _show(args: Namespace, case: Case, verdict: object, trial: Trial) -> None:
    if args.failures and (args.half == "both" or not case.held_out):
        heard = [event["text"] for event in trial.since("heard")] if trial.recognizer else ""
        said = " ".join(event["text"] or "" for event in trial.since("say"))
        print(f"  {verdict} [{case.label}] {case.phrase} {heard} -> {said[:90]}")


def _measure(report: Report, args: Namespace, cases: list[Case], recognizer) -> None:
    spoken = recognizer is not None
    natural = [case for case in cases if case.label not in ("talk", "no-shot")]
    verdicts = Counter()
    for case in natural:
        verdict, trial = _verdict(case, recognizer)
        verdicts[verdict] += 1
        if verdict != "at once":
            _show(args, case, verdict, trial)
    share = {name: 100 * verdicts[name] / len(natural) for name in (*verdicts, "wrong", "silence")}
    once, both = share["at once"], share["at once"] + share.get("after yes", 0)
    least, with_a_yes, most = _TARGETS[current().code][spoken]
    report.figure(f"Understood at once, of {len(natural)}", once, "%", least=least)
    report.figure('Understood, with one "yes" if asked', both, "%", least=with_a_yes)
    report.figure("Taken for something else", share["wrong"], "%", most=most)
    if spoken:
        report.figure("Met with silence", share["silence"], "%", most=5)

    def harms(label, scene, worth_showing):
        counts, chosen = Counter(), [case for case in cases if case.label == label]
        for case in chosen:
            found, trial = _harm(case, scene, recognizer)
            counts.update(found)
            if found & worth_showing:
                _show(args, case, (scene, *sorted(found)), trial)
        return counts, len(chosen)

    refusals, count = harms("no-shot", "aimed", {"act", "square", "aim kept"})
    report.figure(f"Refusals and musings that fired, of {count}", refusals["act"], most=0)
    report.figure("Those that offered a square", refusals["square"], most=math.ceil(count / 24))
    report.figure("Those that left the aim standing", refusals["aim kept"])
    # Typed words always get a reply, so only spoken talk can be ignored.
    for scene in ("aimed", "table answer"):
        talk, count = harms("talk", scene, {"reply" if spoken else "act"})
        acts, replies = (100 * talk[name] / count for name in ("act", "reply"))
        if scene == "aimed":
            report.figure(f"Talk that fired or undid a shot, of {count}", talk["act"], most=0)
        else:
            report.figure("Talk taken for a waiting call's answer", acts, "%", most=2)
        if spoken:
            report.figure(f"Talk that drew a reply ({scene})", replies, "%", most=4)


def run(report: Report, args: Namespace) -> None:
    cases = load(args.phrases)
    halves = {"tuning": {False}, "held-out": {True}, "both": {False, True}}
    for how in [args.how] if args.how else ["typed", "spoken"]:
        recognizer = systems.models().obtain("whisper") if how == "spoken" else None
        for half in [args.half] if args.half else ["tuning", "held-out"]:
            report.heading(f"Natural phrases, {how}: {half}")
            chosen = [case for case in cases if case.held_out in halves[half]]
            _measure(report, args, chosen, recognizer)
