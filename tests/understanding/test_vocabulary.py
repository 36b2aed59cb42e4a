"""One vocabulary: what is parsed, what Vosk is given, what Whisper hears, and what help says."""

from itertools import islice
from pathlib import Path

import pytest

from tests.support import voices
from voicebattle.cli.commands.hear import utterances
from voicebattle.dialogue.decision import decide
from voicebattle.language_check.in_play import can_be_said, contexts, quoted_in
from voicebattle.languages.language import named, speaking, table
from voicebattle.languages.words import split
from voicebattle.recognizers.vosk.engine import phrases
from voicebattle.understanding.commands import phrasings
from voicebattle.understanding.context import NOT_LISTENING
from voicebattle.understanding.grammar import expand

ROOT = Path(__file__).parents[2]
CONTEXTS = contexts()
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
    "name:language": "spanish",
    "number:side": "task force two",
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


@pytest.mark.parametrize(
    ("code", "pages"),
    [("en", ("playing", "challenges", "voices", "phones", "friends")), ("es", ("es",))],
)
def test_every_command_that_the_manual_quotes_can_be_said(code, pages):
    quoted = [q for page in pages for q in quoted_in((ROOT / f"docs/{page}.md").read_text())]
    with speaking(named(code)):
        assert len(quoted) > 30
        assert [text for text in quoted if not can_be_said(text.replace("\\", ""))] == []
