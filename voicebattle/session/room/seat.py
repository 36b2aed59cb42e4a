"""The room's seat: takes what is said, typed or pressed there, and sees that it is answered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from voicebattle.console import announcements as n
from voicebattle.console.inputs import Do, Key, Press, Request, Tick
from voicebattle.console.machine import Console
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.console.state import Options
from voicebattle.dialogue.decision import Decision, Reason, Verdict, as_logged
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.dialogue.keypresses import as_request, inputs_for
from voicebattle.dialogue.questions import ConsoleQuestion, Outcome, Question, YesOrNo
from voicebattle.dialogue.seat import Seat, pressed
from voicebattle.dialogue.typed_words import LONGEST_LINE
from voicebattle.languages.language import line, speaking
from voicebattle.languages.wording import reworded
from voicebattle.replies.cues import Cue, Play
from voicebattle.replies.style import Style
from voicebattle.session.friends.commands import FriendCommands
from voicebattle.session.friends.friends import Friends
from voicebattle.session.naming import Naming
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.private_seats import PrivateSeats
from voicebattle.session.room import typed_language
from voicebattle.session.room.controls import TALK_WINDOW, RoomControls
from voicebattle.session.room.evidence import RoomEvidence
from voicebattle.session.room.prompter import Prompter
from voicebattle.session.table import Table
from voicebattle.session.voice_choice import VoiceChoice
from voicebattle.session.voice_learning.learning import Learning
from voicebattle.storage.files import Home
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Control, Meaning, verb

_PACING = (Action.WAIT, Action.NEXT, Action.MORE, Action.GO_ON)
_ASKS_FOR_QUIET = (Action.HUSH, Action.WAIT, Action.TALK)
_T = TypeVar("_T")


class RoomSeat(Seat):
    phones: PrivateSeats  # They need the room, so whoever makes it sets this before `start`.

    def __init__(
        self,
        home: Home,
        options: Options,
        preferences: Preferences,
        narrator: Narrator,
        rng: Random,
    ) -> None:
        super().__init__(lambda: narrator.clock())
        self.preferences, self.narrator = preferences, narrator
        self.console = Console(options, rng)
        self.interrupts = True  # False for a script, which wants every reply in full.
        self.hears = True  # False if all its input is typed.
        self.finished = False
        self.uses_standby = False  # It waits to be woken at the start, and again after "quit".
        self.in_standby = False
        self.someone_speaking = False
        self._prompter = Prompter(self.conversation, narrator, lambda: self.style)
        self.evidence = RoomEvidence(self.conversation)
        self.table = Table(home, self.console, preferences, narrator, self, self._finish)
        self._naming = Naming(preferences, self.table, narrator)
        self._learning = Learning(self.table, preferences, narrator)
        self.voices = VoiceChoice(home.models, preferences, narrator)
        self._keeps_quiet = False
        self.friends = self.table.friends = Friends(self, home.data)
        self.friend_commands = FriendCommands(self, self.friends)
        self.controls = RoomControls(
            self, self.table, narrator, self._naming, self._learning, self.voices
        )
        self.context = self._context()  # Replaced whole, so the hearing thread may read it.

    @property
    def style(self) -> Style:
        return self.table.style

    def _context(self) -> Context:
        with speaking(self.language):  # A phone's tap, in the phone's language, may have led here.
            return self._context_now()

    def _context_now(self) -> Context:
        settings, question = self.preferences.settings, self.conversation.question
        prompt = self.conversation.over(self.console.prompt())
        prompt = replace(prompt, is_shut_off=True) if self.in_standby else prompt
        mid_exchange = self.conversation.expecting or self.narrator.waiting
        mid_exchange |= bool(
            prompt.ask
            or prompt.hinted
            or prompt.just_called
            or (prompt.entered and prompt.phase in n.PROGRAMMING)
        )
        style = Style(prompt, names=settings.names)
        context = Context(
            prompt,
            style.side_names,
            settings.spoken_wake_word,
            needs_wake=settings.wake and not mid_exchange and self.controls.talk_for <= 0,
            not_listening=self.controls.talk_for <= 0
            and (self.controls.paused or prompt.is_shut_off or settings.push_to_talk),
            changed_last=self.table.history.is_latest(None),
            confirm=settings.confirming,
            crew=style.crew,
            quick_fire=settings.quick_fire,
            friends=tuple(each.called for each in self.friends.known if each.called),
        )
        return self._learning.applied_to(question.applied_to(context) if question else context)

    def start(self, friend: Control | None = None) -> None:
        """`friend` is an invitation to make, or a code to join by, in place of the first prompt."""
        self.in_standby = self.uses_standby and not friend
        if not self.in_standby:
            self.table.start(prompting=not friend)
            if friend:
                self.friend_commands.obey(friend)
            self.phones.start()
        self.context = self._context()

    def _finish(self) -> None:
        self.finished = not self.uses_standby
        if self.uses_standby:
            self.in_standby = True
            self.phones.close()
            self.table.put_away()
            self.narrator.aside(line("to_play_again"))

    def leave_standby(self) -> bool:
        """Whether it was resting, and has now opened as if just started."""
        if not self.in_standby:
            return False
        self.in_standby = self.controls.paused = False
        self._make_way()
        self.conversation.close()
        self.table.take_out()
        self.phones.start()
        self.context = self._context()
        return True

    def close(self) -> None:
        self.voices.close()
        self.phones.close()
        self.table.close()

    def announce(self, text: str) -> None:
        """News from outside the game, such as a device that has failed."""
        self.table.announce(text)

    def tick(self, seconds: float) -> None:
        state, conversation, prompter = self.console.state, self.conversation, self._prompter
        entered = state.pending.aim or state.pending.hint or conversation.begun
        timed = entered or self.controls.talk_for or conversation.question or self._learning.lesson
        self.controls.talk_for = max(0.0, self.controls.talk_for - seconds)
        for part in (self._learning, self.evidence, self.table, self.phones):
            part.tick(seconds)
        self.voices.tick()
        from_afar = self.friends.tick(seconds)
        news: n.News = []
        if not (self.controls.paused or self._learning.lesson or self.in_standby):
            quiet = not (self.narrator.busy or self.someone_speaking)
            if quiet and (conversation.question or conversation.begun):
                prompter.let_the_question_age(seconds, self.preferences.settings.doubt_lasts)
            if news := self.console.take(Tick(seconds)):
                self.table.tell(news)
            idle = quiet and not (self.narrator.waiting or conversation.expecting)
            if not self.console.shutting_off and prompter.timing.has_waited(
                seconds, state, quiet=idle
            ):
                prompter.remind()
        if self._put_the_next_question() or timed or news or from_afar:
            self.context = self._context()

    def ask(self, question: Question) -> None:
        """Put a question at once, in place of any that is open."""
        self.conversation.open(question)
        self._prompter.ask(question)

    def ask_when_free(self, question: YesOrNo) -> None:
        self.conversation.waiting.append(question)
        self._put_the_next_question()
        self.context = self._context()

    def withdraw(self, question: YesOrNo, why: str = "") -> None:
        if self.conversation.withdraw(question) and why:
            self.narrator.aside(why)
            self._prompter.return_to_the_prompt()
        self.context = self._context()

    def _put_the_next_question(self) -> bool:
        occupied = (
            self.someone_speaking or self._learning.lesson or self.in_standby or self.finished
        )
        return not occupied and self._prompter.put_the_next_question()

    def _tell(self, news: n.News, also: list[Cue]) -> None:
        self._prompter.tell(news, also)

    def overtaken(self, *, publicly: bool) -> None:
        if publicly:
            self.narrator.flush()
            self._make_way()
        super().overtaken(publicly=publicly)
        self.context = self._context()

    def typed(self, written: str) -> None:
        with speaking(typed_language.of(written, self.table.languages, self._context_now)):
            context = replace(self._context_now(), needs_wake=False, not_listening=False)
            heard = self._read(written, context)
            decision = self._decide(heard, context)
        if self.in_standby:  # Whatever was typed, its author has yet to hear what is on offer.
            self._log(heard, Decision(Verdict.ACT, Reason.SURE))
            self.leave_standby()
            return
        self._log(heard, decision)
        if self._stays_in_a_lesson(decision):
            self._in_a_lesson(self._learning.typed, decision.acted_on)
        else:
            self._follow(decision, heard, context)

    def heard(self, heard: Heard) -> None:
        context, lesson = self.context, self._learning.lesson
        if not lesson:
            state, phones = self.console.state, self.phones.connected
            heard = self.evidence.added_to(self._naming.by_ear(heard), context, state, phones)
        self._log(heard, decision := self._decide(heard, context))
        if self._stays_in_a_lesson(decision):
            if (heard.text or heard.prints) and Doubt.OWN_VOICE not in heard.doubts:
                self._in_a_lesson(partial(self._learning.heard, decision), heard)
            return
        player = self._learning.player(context.prompt)
        shown = line("not_shown") if context.prompt.secret else heard.text
        self.narrator.screen.heard(shown, decision.verdict)
        self.evidence.nudge.follow(heard, decision, context)
        if decision.verdict is not Verdict.IGNORE:
            self._follow(decision, heard, context)
            self._learning.corrections.heard(decision, player)
            answering = self.conversation.expecting or self.console.prompt().ask
            self.controls.talk_for = TALK_WINDOW if self.controls.talk_for and answering else 0.0
        self.context = self._context()

    def pressed(self, meant: Press | Meaning | None) -> None:
        """A single keystroke. None is one that has no meaning."""
        if self.leave_standby():
            return
        if self._learning.lesson:
            self._in_a_lesson(self._learning.typed, Request(Do.CANCEL))
        elif meant is None:
            self._make_way()
            keys = self.preferences.settings.keys
            self.narrator.aside(Play("refusal"), line("unknown_key", **keys.names))
        else:
            if meant == Press(Key.ENTER) and isinstance(
                self.conversation.question, ConsoleQuestion
            ):
                self.narrator.tell([n.Keyed(Key.ENTER)], self.style)
            heard = pressed(as_request(meant))
            self._catch_up(heard.meaning)
            self._take(heard, replace(self.context, needs_wake=False, not_listening=False))

    def touched(self) -> None:
        """A key has gone into a line that is still being typed."""
        self.leave_standby()
        shutting_off = self.console.shutting_off
        self.console.stay_awake()
        if shutting_off:
            self.table.tell([n.Note(n.Notice.AWAKE), self.console.prompt()])
            self.context = self._context()

    def _stays_in_a_lesson(self, decision: Decision) -> bool:
        """A lesson is in one language, so a change of language ends it."""
        meant = decision.acted_on
        if self._learning.lesson and meant and verb(meant) is Action.LANGUAGE:
            self._in_a_lesson(self._learning.typed, meant)
        return bool(self._learning.lesson)

    def _in_a_lesson(self, take: Callable[[_T], None], given: _T) -> None:
        self._make_way()
        self.console.stay_awake()
        take(given)
        self.context = self._context()

    def _log(self, heard: Heard, decision: Decision) -> None:
        if decision.verdict is not Verdict.IGNORE:
            self._catch_up(decision.acted_on)
        secret = self.context.prompt.secret
        self.narrator.event_log.write(
            {"event": "heard", "text": None if secret else heard.text[:LONGEST_LINE]}
            | as_logged(decision, self.conversation.resolved, secret=secret)
        )

    def _catch_up(self, meaning: Meaning | None) -> None:
        """Shots still being held are told before anything else happens, unless told to wait."""
        asks = meaning and (isinstance(meaning, Control) or meaning.do in QUESTIONS)
        if not (meaning and (verb(meaning) in _PACING or (asks and self.narrator.paced))):
            self.narrator.flush()

    def _make_way(self) -> None:
        if self.interrupts:
            self.narrator.interrupt()
        else:
            self.narrator.cut_tunes()

    def _follow(self, decision: Decision, heard: Heard, context: Context) -> None:
        self._make_way()
        self.evidence.nudge.answered()
        before, meant = self.conversation.question, decision.acted_on
        # Whoever asks for quiet must not get the open question again.
        quiet = before and meant and verb(meant) in _ASKS_FOR_QUIET
        self._keeps_quiet, self.narrator.last_said = bool(quiet), ""
        with self.table.languages.answering(context.language):
            super()._follow(decision, heard, context)
        if heard.typed and decision.reason is Reason.NOT_UNDERSTOOD and self._prompter.timing.cued:
            self._prompter.remind()
        if before and before.text and not self.finished:
            self._prompter.return_to_the_prompt()
        self._put_the_next_question()
        self.context = self._context()

    def _respond(self, decision: Decision, heard: Heard, context: Context) -> Outcome:
        with speaking(context.language):
            outcome = super()._respond(decision, heard, context)
        player = self._learning.player(context.prompt)
        self._learning.corrections.follow(outcome, decision, context, player)
        # Being told how to wake the game does not keep it awake. A key wakes it, and does no more.
        if not (outcome.steps or Doubt.NOT_LISTENING in heard.doubts):
            self.console.stay_awake()
        self._prompter.prompted |= outcome.prompts
        if outcome.not_understood:
            self.narrator.aside(Play("refusal" if heard.typed and not heard.advice else "question"))
            self._prompter.timing.stumbled()
        return outcome

    def _do(self, meaning: Meaning) -> bool:
        meant = self.table.meant(meaning, None)
        self.evidence.done(meant)
        with self.table.history.watching(None), speaking(self.table.languages.for_the_player):
            if isinstance(meant, Request):
                return self.table.take(*inputs_for(meant, self.console.prompt()))
            self.console.stay_awake()
            self.controls.obey(meant)
            return True

    def _say(self, *texts: str) -> None:
        if texts:
            with speaking(self.table.languages.for_the_player):
                self.narrator.aside(*map(reworded, texts))

    def _ask(self, question: Question, *, again: bool) -> None:
        if not (again and self._keeps_quiet):
            self._prompter.ask(question, again=again)
