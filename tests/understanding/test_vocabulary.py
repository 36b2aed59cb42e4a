"""One vocabulary: what is parsed, what Vosk is given, what Whisper hears, and what help says."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from tests.support import voices
from tests.support.fluent_files import wordings_in
from voicebattle.cli.commands.hear import utterances
from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.dialogue.decision import decide
from voicebattle.game.challenges import Challenge
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import ENGLISH, table
from voicebattle.languages.words import split
from voicebattle.recognizers.vosk.engine import phrases
from voicebattle.understanding.commands import OWN_ANSWERS, phrasings
from voicebattle.understanding.context import DOUBT, NOT_LISTENING, Context
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.grammar import expand

ROOT = Path(__file__).parents[2]
AIM = Prompt(Phase.AIM, Rules())
PROMPTS = [
    AIM,
    Prompt(Phase.GAME, Rules()),
    Prompt(Phase.PATTERN, Rules()),
    Prompt(Phase.OVER, Rules()),
    Prompt(Phase.GAME, Rules(), ask=Ask.CONTINUE),
    Prompt(Phase.PLAYERS, VERSIONS["free-for-all"]),
    Prompt(Phase.SHIP, VERSIONS["shapes"], ship=VERSIONS["shapes"].fleets[0][0]),
    *(replace(AIM, rules=VERSIONS[name]) for name in ("salvo", "advanced", "free-for-all")),
    replace(AIM, rules=VERSIONS["aliens"]),
    replace(AIM, hinted=True),
    replace(AIM, challenge=Challenge(short=True)),
    replace(AIM, companion=True),
    replace(AIM, companion=True, waiting=Square(1, 1)),
    replace(AIM, companion=True, ask=Ask.WHOSE_GRID),
    *(replace(AIM, rules=VERSIONS[name], companion=True) for name in ("salvo-totals", "advanced")),
]
CONTEXTS = [*map(Context, PROMPTS), *(Context(AIM, question=t) for t in (DOUBT, *OWN_ANSWERS))]
EXAMPLES = {
    "letter": "bravo",
    "letter:next": "delta",
    "row": "charlie",
    "digit": "five",
    "heading": "south",
    "heading:lie": "across",
    "side": "task force two",
    "ship": "carrier",
    "number:rate": "two hundred",
    "number:percent": "fifty",
    "number:skill": "expert",
    "name:version": "classic",
    "name:topic": "settings",
}
SPOKEN = [
    (each.tags, template) for each, template in phrasings() if each.tags not in ("typed", "free")
]
SHARES = 32  # Hearing them all takes minutes. With small shares, the workers finish together.


def examples(template):
    """A command's three shortest wordings."""
    for sequence in sorted(expand(template), key=len)[:3]:
        yield " ".join(EXAMPLES.get(s[1:-1], "three") if s[0] == "{" else s for s in sequence)


def context_for(tags):
    return next(context for context in CONTEXTS if context.tags.issuperset(tags.split()))


def test_every_spoken_phrase_is_in_the_grammar_of_its_prompt():
    for tags, template in SPOKEN:
        grammar = context_for(tags).grammar
        assert set(expand(template)) <= set(grammar.sequences), template


@pytest.mark.sweep
@pytest.mark.parametrize("context", CONTEXTS)
def test_vosk_is_given_every_word_in_phrases_that_parse_back(context):
    listed = phrases(context.grammar)
    assert {word for words in listed for word in words} == context.grammar.vocabulary
    assert all(context.grammar.parse(words) for words in listed - {("please",)})


@pytest.mark.parametrize("share", range(SHARES))
def test_every_command_is_heard_through_whisper_from_two_synthetic_voices(whisper, share):
    def is_heard(text, voice, context):
        heard = utterances(whisper, [voices.script(text, voice=voice)], context)
        acts = [meant for each in heard if (meant := decide(each, context).acted_on)]
        return acts == [context.grammar.parse(split(text))]

    def from_two(template, context):
        speakers = (
            voice
            for voice in ("rms", "slt", "awb", "kal16", "en-us", "en-gb")
            if any(is_heard(text, voice, context) for text in examples(template))
        )
        return len(list(islice(speakers, 2))) == 2

    unheard = [t for tags, t in SPOKEN[share::SHARES] if not from_two(t, context_for(tags))]
    assert not unheard, "\n".join(unheard)


@pytest.mark.parametrize("decoding_pass", ["first", "again"])
def test_whisper_is_primed_only_with_commands(decoding_pass):
    for tag, examples in table("understanding/priming")[decoding_pass].items():
        grammar = context_for(tag.replace(NOT_LISTENING, "")).grammar
        for text in examples.rstrip(".").split(". "):
            assert grammar.parse(split(text)), text


def test_every_command_that_help_or_the_manual_quotes_can_be_said():
    files = set(ENGLISH.rglob("*.ftl"))
    files.remove(ENGLISH / "errors/house_rules.ftl")  # It quotes values for a TOML file.
    sentences = [text for path in sorted(files) for text in wordings_in(path)]
    sentences += [entry.advice for entry in entries().values()]
    pages = ("playing", "challenges", "voices", "phones")
    sentences += [(ROOT / f"docs/{page}.md").read_text() for page in pages]
    quoted = [q for text in sentences for q in re.findall(r'"([^"]+)"', text) if "{" not in q]
    grammar = Context(AIM, wake_word="captain").whole_grammar

    def can_be_said(text):
        found = (understand(text, context, True) for context in CONTEXTS)
        return grammar.parse(split(text)) or any(each.certainty == 1 for each in found)

    assert len(quoted) > 150
    assert [text for text in quoted if not can_be_said(text.replace("\\", ""))] == []
