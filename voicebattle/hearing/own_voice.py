"""Mark the words that may come from a voice of the game's own.

The echo canceller does most of this for the game's own voice. A screen reader's voice is not in
its feed, and we may not even know when it is talking.
"""

import threading
from collections import deque
from difflib import SequenceMatcher

from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.hearing.passes.prospects import would_act
from voicebattle.languages.words import Words, split
from voicebattle.replies.cues import seconds_to_say
from voicebattle.understanding.context import Context

_REAL_VOICE = 0.06  # Seconds of an utterance that the canceller must have left alone.
_PER_WORD = 0.2  # Seconds by which a real speaker outlasts the game's falling silent.
_TAIL = 0.25  # Seconds by which leftover echo can outlast it.
_CLEAR = 0.3  # The mass that a command needs if it lasted no longer than that.
_LONGEST_ECHO = 1.1
_STRIKES = 5
_READER_LAG = 1.0  # Seconds that a screen reader may take to begin.
_READER_PAUSE = 1.0  # Its longest pause between sentences.
_READER_OVERRUN = 2.5  # How many times slower than we expect it may read.
_REMEMBERED = 60  # Sentences. A screen reader can be asked to read old lines again.


def _within(words: Words, sentence: Words) -> bool:
    """Whether the words are in the sentence, allowing one misheard in a command of three."""
    for start in range(max(1, len(sentence) - len(words) + 1)):
        blocks = SequenceMatcher(
            None, words, sentence[start : start + len(words)]
        ).get_matching_blocks()
        if sum(block.size for block in blocks) >= len(words) - (len(words) > 2):
            return True
    return False


class EchoGuard:
    """Echo that slips past the canceller stops soon after the game does. A person goes on."""

    def __init__(self) -> None:
        self._strikes = 0
        self.begin("")

    def begin(self, broken_off: str) -> None:
        self._sentence = split(broken_off)
        self._outlasted = self._untouched = 0.0
        self._commanded = False

    def voiced(self, seconds: float, game_silent: bool, untouched: bool) -> None:
        self._outlasted += seconds * game_silent
        self._untouched += seconds * untouched

    def check(self, heard: Heard, context: Context) -> Heard:
        acts, words = would_act(heard, context), heard.words
        if self._sentence and self._is_ours(heard, acts):
            return heard.doubted(Doubt.OWN_VOICE)
        suspect = _within(words, self._sentence) and self._outlasted < _PER_WORD * len(words)
        self._commanded = acts and not suspect
        return heard.doubted(Doubt.ECHO) if suspect else heard

    def _is_ours(self, heard: Heard, acts: bool) -> bool:
        faint = not acts or heard.mass < _CLEAR
        if self._untouched < _REAL_VOICE or (faint and self._outlasted < _TAIL):
            return True
        quotes = not acts and heard.words and _within(heard.words, self._sentence)
        quotes = quotes or (heard.loose and _within(split(heard.text), self._sentence))
        # Our own sentences are free words too.
        return self._outlasted < _PER_WORD * (3 if quotes else heard.loose)

    def gives_up(self, *, amid_talk: bool) -> bool:
        """After an utterance: whether the game has now broken off for nothing too many times.

        Talk that goes on while the game is silent explains that better than echo does.
        """
        if amid_talk or self._commanded or self._outlasted > _LONGEST_ECHO:
            self._strikes = 0
        elif self._sentence:
            self._strikes += 1
        self.begin("")
        if self._strikes < _STRIKES:
            return False
        self._strikes = 0
        return True


class ReaderGuard:
    """Deaf for as long as a screen reader should take over each reply, and while it runs on."""

    def __init__(self) -> None:
        self._until = self._limit = 0.0
        self._sentences: deque[Words] = deque(maxlen=_REMEMBERED)
        self._lock = threading.Lock()

    def shown(self, text: str, rate: int, now: float) -> None:
        with self._lock:
            seconds = seconds_to_say(text, rate)
            self._until = max(self._until, now + _READER_LAG) + seconds
            self._limit = max(self._limit, now + 3 * _READER_LAG) + seconds * _READER_OVERRUN
            self._sentences.append(split(text))

    def speaking(self, now: float) -> None:
        """The reader says that it is speaking, or is echoing a key."""
        with self._lock:
            self._until = max(self._until, now + _READER_PAUSE)
            self._limit = max(self._limit, self._until)

    def deaf(self, now: float, voiced: bool) -> bool:
        with self._lock:
            if voiced and now < self._until:
                self._until = max(self._until, min(now + _READER_PAUSE, self._limit))
            return now < self._until

    def check(self, heard: Heard, context: Context) -> Heard:
        """Words that stand on the screen may be the reader's."""
        if heard.loose and heard.text.count(" ") > 2 and self._shows(split(heard.text)):
            return heard.doubted(
                Doubt.OWN_VOICE
            )  # Else "I did not catch that" would answer itself.
        awaited = context.question or (len(heard.words) == 1 and context.prompt.just_called)
        shown = heard.options and not awaited and self._shows(heard.words)
        return heard.doubted(Doubt.SCREEN_READER) if shown else heard

    def _shows(self, words: Words) -> bool:
        with self._lock:
            return any(_within(words, sentence) for sentence in self._sentences)
