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
from voicebattle.dialogue import quick_fire
from voicebattle.dialogue.decision import Decision, Reason, Verdict, as_logged
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.dialogue.keypresses import as_request, inputs_for
from voicebattle.dialogue.nudge import Nudge
from voicebattle.dialogue.phone_readers import PhoneReaderGuard
from voicebattle.dialogue.questions import ConsoleQuestion, Outcome, Question, YesOrNo
from voicebattle.dialogue.seat import Seat, pressed
from voicebattle.dialogue.typed_words import LONGEST_LINE
from voicebattle.languages.language import line
from voicebattle.replies.announcements import phrase
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.style import Style
from voicebattle.session.naming import Naming
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.private_seats import PrivateSeats
from voicebattle.session.prompt_timing import PromptTiming
from voicebattle.session.room_controls import TALK_WINDOW, RoomControls
from voicebattle.session.table import Table
from voicebattle.session.voice_choice import VoiceChoice
from voicebattle.session.voice_learning.learning import Learning
from voicebattle.storage.files import Home
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Control, Meaning, squares_in, verb

_PACING = (Action.WAIT, Action.NEXT, Action.MORE, Action.GO_ON)
_ASKS_FOR_QUIET = (Action.HUSH, Action.WAIT, Action.TALK)
_ECHOED_WITHIN = 3.0  # Seconds. People often say an answer twice.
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
        self._prompt_timing = PromptTiming()
        self.table = Table(home, self.console, preferences, narrator, self, self._finish)
        self._naming, self._nudge = Naming(preferences, self.table, narrator), Nudge()
        self._learning = Learning(self.table, preferences, narrator)
        self.voices = VoiceChoice(home.models, preferences, narrator)
        self.reader_guard = PhoneReaderGuard()
        self._answered: tuple[Meaning, float] | None = None  # The last answer, and its age.
        self._keeps_quiet = False
        self._prompted = False  # Whether the game's prompt has been said since the last question.
        self.controls = RoomControls(
            self, self.table, narrator, self._naming, self._learning, self.voices
        )
        self.context = self._context()  # Replaced whole, so the hearing thread may read it.

    @property
    def style(self) -> Style:
        return self.table.style

    def _context(self) -> Context:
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
        )
        return self._learning.applied_to(question.applied_to(context) if question else context)

    def start(self) -> None:
        self.in_standby = self.uses_standby
        if not self.in_standby:
            self.table.start()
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
        state = self.console.state
        entered = state.pending.aim or state.pending.hint or self.conversation.begun
        timed = (
            entered or self.controls.talk_for or self.conversation.question or self._learning.lesson
        )
        self._answered = self._answered and (self._answered[0], self._answered[1] + seconds)
        self._learning.tick(seconds)
        self.controls.talk_for = max(0.0, self.controls.talk_for - seconds)
        self._nudge.tick(seconds)
        self.table.tick(seconds)
        self.voices.tick()
        self.phones.tick(seconds)
        self.reader_guard.tick(seconds)
        news: n.News = []
        if not (self.controls.paused or self._learning.lesson):
            self._let_the_question_age(seconds)
            if not self.in_standby and (news := self.console.take(Tick(seconds))):
                self.table.tell(news)
            self._remind_after_a_wait(seconds)
        self._put_the_next_question()
        if timed or news:
            self.context = self._context()

    def _let_the_question_age(self, seconds: float) -> None:
        question, limit = self.conversation.question, self.preferences.settings.doubt_lasts
        if self.narrator.busy or self.someone_speaking:
            return
        if said := self.conversation.tick(seconds, limit, at_a_board=self.console.state.companion):
            self.narrator.aside(*said)
        if question is not self.conversation.question:
            self._return_to_the_prompt()

    def _return_to_the_prompt(self) -> None:
        """If "yes" now means something else, that must be the last thing that the room heard."""
        if not self._prompted and self.console.prompt().takes_yes:
            self._remind_unless_asking()

    def ask(self, question: Question) -> None:
        """Put a question that follows from what the room has just said."""
        self.conversation.open(question)

    def ask_when_free(self, question: YesOrNo) -> None:
        self.conversation.waiting.append(question)
        self._put_the_next_question()

    def withdraw(self, question: YesOrNo, why: str = "") -> None:
        if self.conversation.withdraw(question) and why:
            self.narrator.aside(why)
            self._return_to_the_prompt()
        self.context = self._context()

    def _put_the_next_question(self) -> None:
        """Not over other speech, where a "yes" could cut it off unheard."""
        busy = self.narrator.busy or self.someone_speaking or self._learning.lesson
        if not (busy or self.in_standby) and (question := self.conversation.put_the_next()):
            self.narrator.last_said = ""
            self._ask(question, again=False)
            question.asked()
            self.context = self._context()

    def _remind_after_a_wait(self, seconds: float) -> None:
        pace, state = self._prompt_timing, self.console.state
        if pace.cued and not (self.in_standby or self.console.shutting_off):
            occupied = self.narrator.busy or self.narrator.waiting or self.conversation.expecting
            if pace.has_waited(seconds, state, quiet=not (occupied or self.someone_speaking)):
                self._remind()

    def _remind_unless_asking(self) -> None:
        if not self.conversation.question:
            self._remind()

    def _remind(self) -> None:
        self._prompt_timing.is_brisk([prompt := self.console.prompt()])
        self.narrator.aside(*phrase(prompt, self.style))
        self._prompted = True

    def _tell(self, news: n.News, also: list[Cue]) -> None:
        style, question = self.style, self.conversation.question
        if (
            self._prompt_timing.cued
            and n.refused(news)
            and not isinstance(news[-1], n.Prompt | n.Unanswered)
        ):
            news = [*news, style.prompt]
        self._prompted |= not question and any(
            isinstance(e, n.Prompt | n.Aimed | n.Unanswered) for e in news
        )
        prompts = [each for each in news if isinstance(each, n.Prompt | n.Advice)]
        if prompts and question and question.text and not n.question_in(news):
            advice = [Say(line("advice_question"))] * isinstance(prompts[-1], n.Advice)
            news = [each for each in news if each not in prompts]  # The question has their place.
            also = [*also, *advice, Say(question.text, unlogged=question.secret)]
        brisk = self._prompt_timing.is_brisk(news) and not (
            style.original or style.full or style.coach or style.for_a_child
        )
        self.narrator.tell(news, replace(style, brisk=brisk), also)

    def overtaken(self, *, publicly: bool) -> None:
        if publicly:
            self.narrator.flush()
            self._make_way()
        super().overtaken(publicly=publicly)
        self.context = self._context()

    def typed(self, written: str) -> None:
        context = replace(self.context, needs_wake=False, not_listening=False)
        heard = self._read(written, context)
        if self.in_standby:  # Whatever was typed, its author has yet to hear what is on offer.
            self._log(heard, Decision(Verdict.ACT, Reason.SURE))
            self.leave_standby()
            return
        self._log(heard, decision := self._decide(heard, context))
        if self._learning.lesson:
            self._in_a_lesson(self._learning.typed, decision.acted_on)
        else:
            self._follow(decision, heard, context)

    def heard(self, heard: Heard) -> None:
        context, lesson = self.context, self._learning.lesson
        heard = heard if lesson else self._with_the_rooms_evidence(heard)
        self._log(heard, decision := self._decide(heard, context))
        if lesson:
            if (heard.text or heard.prints) and Doubt.OWN_VOICE not in heard.doubts:
                self._in_a_lesson(partial(self._learning.heard, decision), heard)
            return
        player = self._learning.player(context.prompt)
        shown = line("not_shown") if context.prompt.secret else heard.text
        self.narrator.screen.heard(shown, decision.verdict)
        self._nudge.follow(heard, decision, context)
        if decision.verdict is not Verdict.IGNORE:
            self._follow(decision, heard, context)
            self._learning.corrections.heard(decision, player)
            answering = self.conversation.expecting or self.console.prompt().ask
            self.controls.talk_for = TALK_WINDOW if self.controls.talk_for and answering else 0.0
        self.context = self._context()

    def _with_the_rooms_evidence(self, heard: Heard) -> Heard:
        context, phones = self.context, self.phones.connected
        heard = self._naming.by_ear(self.conversation.joined(heard, context))
        heard = quick_fire.as_a_shot(heard, context)
        if self._nudge.is_due(heard, context):
            heard = replace(heard, for_game=True, loose=False)
        if not heard.meaning:
            return heard
        answer, age = self._answered or (None, 0.0)
        if heard.meaning == answer and age < _ECHOED_WITHIN and not context.prompt.waiting:
            heard = heard.doubted(Doubt.SAID_TWICE)
        meant, state = self.conversation.resolved(heard.options[0].meaning), self.console.state
        if phones is not None and self.reader_guard.suspects(meant, context, state, phones):
            heard = heard.doubted(Doubt.PHONE_READER)
        return heard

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
        self._nudge.answered()
        before, meant = self.conversation.question, decision.acted_on
        quiet = meant and verb(meant) in _ASKS_FOR_QUIET
        self.narrator.last_said = ""
        self._keeps_quiet = bool(quiet)
        super()._follow(decision, heard, context)
        if heard.typed and decision.reason is Reason.NOT_UNDERSTOOD and self._prompt_timing.cued:
            self._remind_unless_asking()
        if before and before.text and not self.finished:
            self._return_to_the_prompt()
        if not self.finished:
            self._put_the_next_question()
        self.context = self._context()

    def _respond(self, decision: Decision, heard: Heard, context: Context) -> Outcome:
        outcome = super()._respond(decision, heard, context)
        player = self._learning.player(context.prompt)
        self._learning.corrections.follow(outcome, decision, context, player)
        # Being told how to wake the game does not keep it awake. A key wakes it, and does no more.
        if not (outcome.steps or Doubt.NOT_LISTENING in heard.doubts):
            self.console.stay_awake()
        self._prompted |= outcome.prompts
        if outcome.not_understood:
            self.narrator.aside(Play("refusal" if heard.typed and not heard.advice else "question"))
            self._prompt_timing.stumbled()
        return outcome

    def _do(self, meaning: Meaning) -> bool:
        meant = self.table.meant(meaning, None)
        self._answered = (
            (meant, 0.0) if verb(meant) is Do.ANSWER and not squares_in(meant) else None
        )
        with self.table.history.watching(None):
            if isinstance(meant, Request):
                return self.table.take(*inputs_for(meant, self.console.prompt()))
            self.console.stay_awake()
            self.controls.obey(meant)
            return True

    def _say(self, *texts: str) -> None:
        if texts:
            self.narrator.aside(*texts)

    def _ask(self, question: Question, *, again: bool) -> None:
        self._prompted &= not question.text
        if question.text not in ("", self.narrator.last_said) and not (again and self._keeps_quiet):
            cues = Play("question"), Say(question.text, unlogged=question.secret)
            (self.narrator.aside if again else self.narrator.reply)(*cues)
