"""Accuracy on recordings of real people, beside the peers."""

from argparse import Namespace
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.report import Report
from voicebattle.console.inputs import Key
from voicebattle.language.words import split

OURS, STOCK = "voicebattle, Whisper", "Stock Whisper"
_PEER_SAMPLE = 6  # The peers hear one recording in so many: stock Whisper is slow.


def _percent(flags) -> float:
    return 100 * fmean(flags)


def run(report: Report, args: Namespace) -> None:
    everything = corpus.load(args.speech)
    kitchen = next(each for each in everything if each.kind == "noise").audio
    models = systems.models()
    compared = {OURS: systems.game(models.obtain("whisper"))}
    if models.place("vosk").exists():
        compared["voicebattle, Vosk"] = systems.game(models.obtain("vosk"))
    if not args.quick:
        compared |= {STOCK: systems.stock_whisper(), "PocketSphinx": systems.pocketsphinx()}

    def responses(name, kinds, room=None):
        step = 12 if args.quick else 1 if name.startswith("voicebattle") else _PEER_SAMPLE
        chosen = [each for each in everything if each.kind in kinds]
        found = []
        for each in chosen[:: step if len(chosen) > 60 else min(step, 3) if args.quick else 1]:
            audio = room(each) if room else each.audio
            found.append((each, compared[name](audio, each.prompt)))
        return found

    def noisy(each):
        return corpus.with_noise(each.audio, kitchen, 12, each.seed)

    def distant(each):
        return corpus.with_noise(
            corpus.convolve(each.audio, corpus.room_response(each.seed)), kitchen, 25, each.seed
        )

    # In a quick sample of 45 calls, one wrong square is 2%, so it gets some slack.
    slack = 4 if args.quick else 0
    for title, kinds, room, targets in (
        ("Plain letters", corpus.PLAIN, None, (80, 1 + slack, 95 - slack)),
        ("Plain letters, kitchen at 12 dB", corpus.PLAIN, noisy, (65, 1.5 + slack, 90 - slack)),
        ("NATO words", ("nato",), None, (90, 0, 96.6)),
        ("Plain letters, reverberant room", corpus.PLAIN, distant, (None, None, None)),
    ):
        report.heading(title)
        for name in (name for name in compared if compared[name]):
            found = responses(name, kinds, room)
            _squares(report, name, found, targets if name == OURS else (None, None, None))
            if name == OURS and kinds == corpus.PLAIN and not args.quick:
                _squares(
                    report,
                    f"{name}, held-out speakers",
                    [f for f in found if f[0].held_out],
                    targets,
                )

    report.heading("Words, talk, spelling and noise")
    for name in (name for name in compared if compared[name]):
        ours = name == OURS
        words, talk, spelling, noise = (
            responses(name, (k,)) for k in ("words", "talk", "spelling", "noise")
        )
        grammar = systems.context("aim").grammar
        right = (r.acts == [grammar.parse(split(each.words))] for each, r in words)
        shots = sum(
            getattr(m, "then", None) is Key.FIRE for _, r in talk + spelling + noise for m in r.acts
        )
        report.figure(f"{name}: single words right, of {len(words)}", _percent(right), "%")
        report.figure(f"{name}: shots fired", shots, most=0 if ours else None)
        aims = _percent(bool(r.squares) for _, r in spelling)
        report.figure(
            f"{name}: spelling that sets an aim, of {len(spelling)}",
            aims,
            "%",
            most=5 + 3 * slack if ours else None,
        )
        replies = _percent(bool(r.acts or r.asked) for _, r in talk)
        report.figure(
            f"{name}: talk that draws a reply, of {len(talk)}",
            replies,
            "%",
            most=2 + slack if ours else None,
        )


def _squares(report: Report, name: str, found, targets) -> None:
    right = _percent(set(r.squares) == {each.square} for each, r in found)
    wrong = _percent(bool(set(r.squares) - {each.square}) for each, r in found)
    offered = _percent(each.square in r.squares + r.offered for each, r in found)
    name = f"{name}, {len(found)} calls"
    fired = sum(getattr(m, "then", None) is Key.FIRE for _, r in found for m in r.acts)
    if targets[0]:
        report.figure(f'{name}: shots fired, though nobody said "fire"', fired, most=0)
    report.figure(f"{name}: acts on the right square", right, "%", least=targets[0])
    report.figure(f"{name}: acts on a wrong one", wrong, "%", most=targets[1])
    report.figure(f"{name}: right square acted on or offered", offered, "%", least=targets[2])
