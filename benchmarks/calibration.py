"""How often acting is right and wrong at each threshold."""

from argparse import Namespace
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.report import Report
from voicebattle.cli.hear import utterances
from voicebattle.language.context import squares_in


def run(report: Report, args: Namespace) -> None:
    everything = corpus.load(args.speech)
    kitchen = next(each for each in everything if each.kind == "noise").audio
    recognizer = systems.models().obtain("whisper")
    calls = [each for each in everything if each.kind in corpus.PLAIN][:: 12 if args.quick else 1]
    for decibels in (None, 12):
        shares = []
        for each in calls:
            audio = (
                corpus.with_noise(each.audio, kitchen, decibels, each.seed)
                if decibels
                else each.audio
            )
            heard = [
                h
                for h in utterances(recognizer, [audio], systems.context(each.prompt))
                if h.options
            ]
            best = max(heard, key=lambda h: h.mass, default=None)
            squares = squares_in(best.options[0].meaning) if best else ()
            sure = best.share if squares and best.mass >= recognizer.thresholds.act_mass else 0
            shares.append((sure, list(map(str, squares)) == [each.square]))
        report.heading(f"Kitchen at {decibels} dB" if decibels else "Quiet")
        report.row("Threshold", "Right", "Wrong")
        for threshold in (0.6, 0.7, 0.75, 0.8, 0.85, 0.88, 0.9, 0.93, 0.95):
            rates = [
                fmean(share >= threshold and ok == right for share, ok in shares)
                for right in (True, False)
            ]
            report.row(threshold, *(f"{rate:.1%}" for rate in rates))
