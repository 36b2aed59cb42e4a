"""Real talk, children and household noise: how much of it draws a reply."""

from argparse import Namespace

from benchmarks import corpus, systems
from benchmarks.report import Report
from voicebattle.understanding.stakes import Stakes

_KINDS = ("talk", "child-talk", "child-digits", "household")


def run(report: Report, args: Namespace) -> None:
    folders = [folder for folder in (args.speech, args.more_speech) if folder]
    chosen = [
        each
        for folder in folders
        for each in corpus.load(folder, corpus.part(args))
        if each.kind in _KINDS
    ]
    game = systems.game(systems.models().obtain("whisper"))
    for prompt in ("aim", "table"):
        report.heading(f"Talk and noise, at the prompt {prompt}")
        found = [(each.kind, game(each.audio, prompt)) for each in chosen]
        for kind in (kind for kind in _KINDS if kind in dict(found)):
            replies = [bool(r.acts or r.asked) for k, r in found if k == kind]
            report.figure(f"{kind}: replies, of {len(replies)}", sum(replies))
        share = 100 * sum(bool(r.acts or r.asked) for _, r in found) / len(found)
        report.figure(f"All {len(found)}: draws a reply", share, "%", most=3)
        stakes = systems.context(prompt).stakes
        shots = sum(stakes(meaning) is Stakes.COSTS for _, r in found for meaning in r.acts)
        report.figure("Shots, answers or undos", shots, most=0)
