"""The parts for `--language es`. The layer was trained on none of this speech."""

import time
from argparse import Namespace
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

from benchmarks import corpus, systems
from benchmarks.newcomers import enemy_squares, heard_or_not, virtual_game
from benchmarks.report import Report
from tests.support import bilingual, voices
from tests.support.newcomers import record_of
from tests.support.room import shots
from voicebattle.game.rules import Rules
from voicebattle.languages.language import ENGLISH, current, line, named, speaking, table
from voicebattle.languages.words import split
from voicebattle.understanding.free_words.understand import prepare
from voicebattle.understanding.stakes import Stakes

_SQUARES = Rules().waters(1).squares
_WORDS = ("sí", "no", "agua", "tocado", "hundido", "ayuda", "repite", "pista", "marcador")
_REFUSALS = ("no dispares", "no, no dispares a be tres", "espera, ce cinco no", "todavía no")


def _game() -> systems.System:
    return systems.game(systems.models().obtain("whisper"))


def _voices() -> list[str]:
    return table("training/voices")["test"]


def _compared(args: Namespace) -> dict[str, systems.System]:
    ours = {systems.OURS: _game()} if args.only != "peers" else {}
    peers = args.only != "ours" and not args.quick
    return ours | ({systems.STOCK: systems.stock_whisper()} if peers else {})


def recordings(report: Report, args: Namespace) -> None:
    calls = [each for each in corpus.load(args.speech) if each.kind == "calls"]
    kitchen, compared = voices.kitchen(30), _compared(args)
    for title, targets, room in (
        ("Real callers", (80, 1.5, 95), lambda each: each.audio),
        (
            "Real callers, synthetic kitchen at 12 dB",
            None,
            lambda each: corpus.with_noise(each.audio, kitchen, 12, each.seed),
        ),
    ):
        report.heading(title)
        for name, system in compared.items():
            found = [(each.square, system(room(each), "aim")) for each in calls]
            report.squares(name, found, targets if name == systems.OURS else None)
            if name == systems.OURS:
                fired = sum(response.shots for _, response in found)
                report.figure('Shots fired, though nobody said "fuego"', fired, most=0)


def _calls(wording, each_voice: int) -> list:
    """Each voice calls other squares, so that between them they call all."""
    squares = Random(0).sample(_SQUARES, len(_SQUARES))
    turns = enumerate(product(_voices(), range(each_voice)))
    return [
        (str(square), voices.script(wording(square), voice=voice))
        for turn, (voice, _) in turns
        if (square := squares[turn % len(squares)])
    ]


def _shot(square) -> str:
    return f"{voices.by_name(square)}, fuego"


def synthetic(report: Report, args: Namespace) -> None:
    compared = _compared(args)
    report.heading(f'A plain square and "fuego", in {len(_voices())} synthetic voices')
    for name, system in compared.items():
        found = [(s, system(audio, "aim")) for s, audio in _calls(_shot, 3 if args.quick else 25)]
        report.squares(name, found, (88, 0.7, None) if name == systems.OURS else None, fires=True)
    if not (game := compared.get(systems.OURS)):
        return
    report.heading("Other wordings")
    for title, wording in (("Spelt with a word", voices.spelt), ("NATO words", voices.nato)):
        calls = _calls(wording, 1 if args.quick else 5)
        report.squares(title, [(square, game(audio, "aim")) for square, audio in calls])
    grammar = systems.context("table").grammar
    found = [
        (grammar.parse(split(word)), game(voices.script(word, voice=voice), "table"))
        for word, voice in product(_WORDS, _voices())
    ]
    right = sum(response.acts == [meant] for meant, response in found)
    wrong = sum(bool(response.acts) for _, response in found) - right
    report.figure(f"Single words acted on rightly, of {len(found)}", right)
    report.figure("Single words acted on wrongly", wrong)


def talk(report: Report, args: Namespace) -> None:
    game = _game()
    chosen = [each for each in corpus.load(args.speech) if each.kind in ("talk", "decoys")]
    for prompt in ("aim", "table"):
        report.heading(f"Real talk and words that sound like calls, at the prompt {prompt}")
        found = [(each, game(each.audio, prompt)) for each in chosen]
        replies = [each.words[:40] for each, response in found if response.acts or response.asked]
        report.figure(
            f"Draws a reply, of {len(found)}", 100 * len(replies) / len(found), "%", most=4
        )
        stakes = systems.context(prompt).stakes
        costly = sum(stakes(meaning) is Stakes.COSTS for _, r in found for meaning in r.acts)
        report.figure("Shots, answers or undos", costly, most=0)
        if args.failures:
            print(*replies, sep="; ")
    report.heading("Refusals, in synthetic voices")
    said = [voices.script(text, voice=voice) for text, voice in product(_REFUSALS, _voices())]
    report.figure(f"Shots, of {len(said)}", sum(game(each, "aim").shots for each in said), most=0)


def speed(report: Report, args: Namespace) -> None:
    """One Whisper hears the two languages by turns, as at a mixed table."""
    game, english = _game(), named(ENGLISH.name)
    spoken = {}
    for language, folder in ((current(), args.speech), (english, args.more_speech)):
        speakers = corpus.part(args) if language is english else None
        calls = [each for each in corpus.load(folder, speakers) if each.kind == "calls"]
        spoken[language] = [each.audio for each in calls[:: 4 if args.quick else 1]]
        with speaking(language):
            prepare(systems.context("aim"))
    seconds: dict[object, list[float]] = {language: [] for language in spoken}
    for turn in zip(*spoken.values(), strict=False):
        for (language, times), audio in zip(seconds.items(), turn, strict=True):
            with speaking(language):
                start = time.process_time()
                game(audio, "aim")
                times.append(time.process_time() - start)
    ours, theirs = (fmean(times[1:]) for times in seconds.values())  # The first is a warm-up.
    report.heading(f"Mean processor time for a real call, over {len(seconds[english]) - 1}")
    report.figure("Spanish", 1000 * ours, " ms")
    report.figure("English", 1000 * theirs, " ms")
    report.figure("Spanish, beside English", ours / theirs, " times", most=1.2)


def switching(report: Report, args: Namespace) -> None:
    """Each language's name, said while the other is in play."""
    game, spanish, english = _game(), current(), named(ENGLISH.name)
    for word, speakers, language, in_play in (
        ("español", _voices(), spanish, english),
        ("Spanish", voices.FLITE, english, english),
        ("English", voices.FLITE, english, spanish),
        ("inglés", _voices(), spanish, spanish),
    ):
        with speaking(language):
            said = [voices.script(word, voice=voice) for voice in speakers]
        with speaking(in_play):
            meant = systems.context("aim").grammar.parse(split(word))
            found = [game(each, prompt) for each in said for prompt in ("aim", "pattern")]
        report.heading(f'"{word}", {len(found)} times, while {in_play.own_name} is in play')
        report.figure("Acted on", sum(each.acts == [meant] for each in found))
        report.figure("Asked about", sum(each.asked for each in found))
        wrong = sum(each.acts not in ([], [meant]) for each in found)
        report.figure("Taken for something else", wrong, most=0)


def games(report: Report, args: Namespace) -> None:
    """Two whole games by voice, with the installed command, in a virtual room with echo."""
    with virtual_game("--language", "es", opening=line("notice_opening")) as (game, home):
        speak, voice = partial(heard_or_not, game), _voices()[0]
        players, meant = bilingual.against_the_computer(speak, voice, lambda: enemy_squares(home))
        report.heading("A game in Spanish against the computer")
        _outcome(report, game, players, exact=shots(game, 1) == meant)
        english = bilingual.english_in(game.shown() + " ".join(game.said()))
        report.figure(f"English words in the transcript {sorted(english)}", len(english), most=0)
    with virtual_game("--language", "en") as (game, _):
        players, meant = bilingual.at_a_mixed_table(partial(heard_or_not, game), voice)
        report.heading("A refereed game at a mixed table")
        _outcome(report, game, players, exact=record_of(game.events()) == meant)


def _outcome(report: Report, game, players, *, exact: bool) -> None:
    report.figure("Utterances answered", len(game.answered()))
    report.figure("Questions answered with a yes", sum(each.questions for each in players))
    report.figure("Said again in other words", sum(each.repeats for each in players))
    report.figure("Records that differ from what was meant", not exact, most=0)
    report.figure("Games played to their end", len(game.events("over")), least=1)
