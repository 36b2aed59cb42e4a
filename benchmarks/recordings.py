"""Accuracy on recordings of real people. The game and its peers all hear the same ones."""

from argparse import Namespace
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from voicebattle.languages.words import split

_PLAIN, _KITCHEN, _NATO = "Plain letters", "Plain letters, kitchen at 12 dB", "NATO words"
_DISTANT, _ACCENTS = "Plain letters, reverberant room", "Other accents"
# In percent: the least acted on rightly, the most wrongly, and the least acted on or offered.
_TARGETS = {
    _PLAIN: (95, 0.3, 99),
    _KITCHEN: (86, 0.7, 98),
    _ACCENTS: (78, 1, 92),
    _NATO: (93, 0, 96),
}
# The quick sample is the calibration speakers' 60 calls, so it is held to what it gets. Processors
# round differently, so a call or two may become a question. None may turn into a wrong square.
_QUICK_TARGETS = {
    _PLAIN: (96.6, 0, 98.3),
    _KITCHEN: (90, 0, 98.3),
    _DISTANT: (95, 0, 97.7),
}


def _percent(flags) -> float:
    return 100 * fmean(flags)


def run(report: Report, args: Namespace) -> None:
    part = corpus.part(args)
    everything, kitchen = corpus.load(args.speech, part), corpus.kitchen(args.speech, part)
    if args.more_speech:
        everything += [e for e in corpus.load(args.more_speech, part) if e.kind == "accents"]
    compared = systems.everyone(
        ours=args.only != "peers", peers=args.only != "ours" and not args.quick
    )

    def responses(name, kinds, room=lambda each: each.audio):
        chosen = [each for each in everything if each.kind in kinds]
        return [(each, compared[name](room(each), each.prompt)) for each in chosen]

    def noisy(each):
        return corpus.with_noise(each.audio, kitchen, 12, each.seed)

    def distant(each):
        return corpus.with_noise(
            voices.convolve(each.audio, voices.room_response(each.seed)), kitchen, 25, each.seed
        )

    for title, *chosen in (
        (_PLAIN, corpus.PLAIN),
        (_KITCHEN, corpus.PLAIN, noisy),
        (_NATO, ("nato",)),
        (_DISTANT, corpus.PLAIN, distant),
        (_ACCENTS, ("accents",)),
    ):
        if not any(each.kind in chosen[0] for each in everything):
            continue
        report.heading(title)
        targets = (_QUICK_TARGETS if args.quick else _TARGETS).get(title)
        for name in compared:
            found = responses(name, *chosen)
            ours = name == systems.OURS
            report.squares(name, [(e.square, r) for e, r in found], targets if ours else None)
            if ours:
                report.figure('Shots fired, though nobody said "fire"', _shots(found), most=0)

    if args.only != "peers":
        report.heading("Words, talk, spelling and noise")
        kinds = ("words", "talk", "spelling", "noise")
        _other_speech(report, *(responses(systems.OURS, (k,)) for k in kinds), quick=args.quick)
        if not args.quick:
            _quick_fire(report, everything, noisy)


def _quick_fire(report: Report, everything, noisy) -> None:
    """The same recordings, when a sure call needs no "fire"."""
    report.heading("Quick fire")
    system = systems.quick_fire()
    calls = [each for each in everything if each.kind in corpus.PLAIN and each.prompt == "aim"]
    for title, room in ((_PLAIN, lambda each: each.audio), (_KITCHEN, noisy)):
        found = [(each.square, system(room(each), each.prompt)) for each in calls]
        right = _percent(r.shots and r.squares == [square] for square, r in found)
        wrong = _percent(r.shots and r.squares != [square] for square, r in found)
        report.figure(f"{title}: right shots, of {len(found)}", right, "%")
        report.figure(f"{title}: wrong shots", wrong, "%", most=_TARGETS[title][1])
        report.figure(f"{title}: asked first", _percent(r.asked for _, r in found), "%")
    for kind in ("talk", "spelling", "noise"):
        found = [(e, system(e.audio, e.prompt)) for e in everything if e.kind == kind]
        report.figure(f"Shots from {len(found)} recordings of {kind}", _shots(found))


def _shots(found) -> int:
    return sum(response.shots for _, response in found)


def _other_speech(report: Report, words, talk, spelling, noise, *, quick: bool) -> None:
    grammar = systems.context("aim").grammar
    right = _percent(r.acts == [grammar.parse(split(each.words))] for each, r in words)
    aims = _percent(bool(r.squares) for _, r in spelling)
    replies = _percent(bool(r.acts or r.asked) for _, r in talk)
    report.figure(f"Single words right, of {len(words)}", right, "%", least=100 if quick else None)
    report.figure("Shots fired", _shots(talk + spelling + noise), most=0)
    report.figure(
        f"Spelling that sets an aim, of {len(spelling)}", aims, "%", most=0 if quick else 5
    )
    report.figure(f"Talk that draws a reply, of {len(talk)}", replies, "%", most=0 if quick else 2)
