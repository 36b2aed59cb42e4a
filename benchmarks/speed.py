"""The time for a call, quiet and noisy, beside the peers. Each hears the same calls in turn."""

import time
from argparse import Namespace
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.report import Report
from voicebattle.understanding.free_words.understand import prepare


def run(report: Report, args: Namespace) -> None:
    part = corpus.part(args)
    kitchen = corpus.kitchen(args.speech, part)
    plain = [each for each in corpus.load(args.speech, part) if each.kind in corpus.PLAIN]
    sample = plain[:: 6 if args.quick else 3]
    noisy = [(corpus.with_noise(e.audio, kitchen, 12, e.seed), e.prompt) for e in sample]
    compared = systems.everyone()
    prepare(systems.context("aim"))  # Play does so as it starts.
    for title, calls in (("quiet", [(e.audio, e.prompt) for e in sample]), ("kitchen", noisy)):
        seconds: dict[str, list[float]] = {name: [] for name in compared}
        for call in (calls[0], *calls):  # The first is a warm-up.
            for name, times in seconds.items():
                start = time.perf_counter()
                compared[name](*call)
                times.append(time.perf_counter() - start)
        report.heading(f"Mean time for a call, over {len(calls)}: {title}")
        means = {name: fmean(times[1:]) for name, times in seconds.items()}
        for name, mean in means.items():
            report.figure(name, 1000 * mean, " ms")
        share = means[systems.OURS] / means[systems.STOCK]
        report.figure(f"Share of stock Whisper's time, {title}", share, most=0.12)
