"""The time for a call, quiet and noisy, beside the peers. Each hears the same calls in turn."""

import time
from argparse import Namespace
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.report import Report
from voicebattle.language._examples import examples


def run(report: Report, args: Namespace) -> None:
    everything = corpus.load(args.speech)
    kitchen = next(each for each in everything if each.kind == "noise").audio
    sample = [each for each in everything if each.kind in corpus.PLAIN][:: 48 if args.quick else 12]
    calls = [(each.audio, each.prompt) for each in sample]
    calls += [(corpus.with_noise(e.audio, kitchen, 12, e.seed), e.prompt) for e in sample]
    compared = systems.everyone()
    examples()  # Play reads these as it starts.
    seconds: dict[str, list[float]] = {name: [] for name in compared}
    for call in (calls[0], *calls):  # The first is a warm-up.
        for name, times in seconds.items():
            start = time.perf_counter()
            compared[name](*call)
            times.append(time.perf_counter() - start)
    report.heading(f"Time for a call, over {len(calls)}")
    means = {name: fmean(times[1:]) for name, times in seconds.items()}
    for name, mean in means.items():
        report.figure(name, 1000 * mean, " ms")
    share = means[systems.OURS] / means[systems.STOCK]
    report.figure("Share of stock Whisper's time", share, most=1 / 3)
