"""All that a sitting learns of its players' speech, by correction or by a lesson."""

from dataclasses import replace

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.decision import Decision
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.rules import Rules
from voicebattle.languages.language import line
from voicebattle.replies.cues import Play
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.table import Table
from voicebattle.session.voice_learning.corrections import Corrections
from voicebattle.session.voice_learning.lesson import CALLS, VoiceLesson
from voicebattle.storage.newer_files import Newer
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Meaning, verb
from voicebattle.understanding.voice_profile import player_at

_LEAVES = (Do.CANCEL, Do.HOLD, Do.BACK, Do.QUIT, Do.NEW_GAME, Action.HUSH, Action.SLEEP)
_SKIPS = (Action.NEXT, Action.GO_ON)
_REMINDS = (Action.REPEAT, Action.HELP, Action.LEARN_VOICE)


class Learning:
    def __init__(self, table: Table, preferences: Preferences, narrator: Narrator) -> None:
        self._table, self._preferences, self._narrator = table, preferences, narrator
        self._profiles = table.profiles
        self.corrections = Corrections(self._profiles)
        self.lesson: VoiceLesson | None = None

    def player(self, prompt: Prompt) -> str:
        return player_at(prompt, self._preferences.settings.names[prompt.up :])

    def applied_to(self, context: Context) -> Context:
        if self.lesson:  # Whatever the game was doing, what is due now is a call.
            return Context(Prompt(Phase.AIM, Rules()), learning=True)
        return replace(context, profile=self._profiles.of(self.player(context.prompt)))

    def begin(self, prompt: Prompt) -> None:
        self.lesson = VoiceLesson(self.player(prompt))
        opening = line("lesson_opening", count=len(CALLS))
        self._narrator.reply(*self._for_whom(prompt), opening, *self.lesson.prompt())

    def forget(self, prompt: Prompt) -> None:
        player = self.player(prompt)
        knew = self._profiles.knows(player)
        error = self._profiles.forget(player)
        said = "voice_not_erased" if error else "voice_forgotten" if knew else "voice_unknown"
        self._narrator.reply(
            *self._for_whom(prompt), str(error) if isinstance(error, Newer) else line(said)
        )

    def _for_whom(self, prompt: Prompt) -> list[str]:
        style = replace(self._table.style, prompt=prompt)
        side = prompt.side if prompt.side in prompt.humans else next(iter(prompt.humans), 1)
        plain = len(prompt.humans) < 2 and not style.names
        return [] if plain else [line("voice_of", name=style.side(side))]

    def tick(self, seconds: float) -> None:
        self.corrections.tick(seconds)
        if self.lesson and not self._narrator.busy:
            self._say(self.lesson.tick(seconds))

    def heard(self, decision: Decision, heard: Heard) -> None:
        """In a lesson, all speech is an answer to its prompt, or a way out of it."""
        assert self.lesson
        meaning = decision.acted_on
        if not (meaning and self._steers(meaning)):
            self._say(self.lesson.take(heard, sure=bool(meaning)))

    def typed(self, meaning: Meaning | None) -> None:
        """Or pressed. Nothing that is typed in a lesson reaches the game."""
        assert self.lesson
        if meaning and self._steers(meaning):
            return
        if meaning:  # Whoever types a command has stopped saying calls back.
            self._end()
        else:
            self._say(self.lesson.remind())

    def _steers(self, meaning: Meaning) -> bool:
        assert self.lesson
        if verb(meaning) in _LEAVES:
            self._end()
        elif verb(meaning) in _SKIPS:
            self._say(self.lesson.skip())
        elif verb(meaning) in _REMINDS:
            self._say(self.lesson.remind())
        return verb(meaning) in (*_LEAVES, *_SKIPS, *_REMINDS)

    def _say(self, lines: list[str]) -> None:
        assert self.lesson
        if lines:
            self._narrator.reply(*lines)
        if self.lesson.is_over:
            self._end()

    def _end(self) -> None:
        assert self.lesson
        lesson, self.lesson = self.lesson, None
        before = self._profiles.of(lesson.player)
        after = lesson.taught(before)
        learnt = (after.lessons, after.prints) != (before.lessons, before.prints)
        if learnt:
            self._profiles.keep(lesson.player, after)
        whole = lesson.is_over and not lesson.abandoned and lesson.taken > len(CALLS) // 2
        said = "lesson_done" if whole else "lesson_in_part" if learnt else "lesson_left"
        self._narrator.aside(Play("ready"), line(said))
        self._table.take(Request(Do.PROMPT))
