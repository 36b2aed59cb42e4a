"""The room's seat: takes what is said, typed or pressed there, and sees that it is answered."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TypeVar

from voicebattle.console import announcements as n
from voicebattle.console.inputs import Do, Input, Request, Tick
from voicebattle.console.machine import Console
from voicebattle.console.phases.answering import clash
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.console.state import Options
from voicebattle.dialogue import questions
from voicebattle.dialogue.decision.heard import Decision, Heard
from voicebattle.dialogue.decision.phone_readers import PhoneReaderGuard
from voicebattle.dialogue.interpreter import LONGEST_LINE, Option, Outcome
from voicebattle.dialogue.keypresses import inputs_for
from voicebattle.dialogue.nudge import Nudge
from voicebattle.dialogue.seat import Seat, not_understood, reply_to
from voicebattle.languages.language import line
from voicebattle.languages.words import plain, split
from voicebattle.replies import prompts
from voicebattle.replies.announcements import phrase
from voicebattle.replies.cues import Cue, Play
from voicebattle.replies.style import Style
from voicebattle.session import challenges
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
from voicebattle.understanding.free_words.tidying import spelt
from voicebattle.understanding.meanings import Action, Control, Meaning

_PACING = (Action.WAIT, Action.NEXT, Action.MORE, Action.GO_ON)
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
        super().__init__()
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
        self._naming, self._nudge = Naming(preferences, self.table.records), Nudge()
        self._learning = Learning(self.table, preferences, narrator)
        self.voices = VoiceChoice(home.models, preferences, narrator)
        self.reader_guard = PhoneReaderGuard()
        self.controls = RoomControls(
            self, self.table, narrator, self._naming, self._learning, self.voices
        )
        self.context = self._context()  # Replaced whole, so the hearing thread may read it.

    @property
    def style(self) -> Style:
        return self.table.style

    def _context(self) -> Context:
        settings, prompt = self.preferences.settings, self.console.prompt()
        prompt = replace(prompt, is_shut_off=True) if self.in_standby else prompt
        mid_exchange = self._interpreter.expecting or self.narrator.waiting
        mid_exchange |= bool(
            prompt.ask
            or prompt.hinted
            or prompt.just_called
            or (prompt.entered and prompt.phase in n.PROGRAMMING)
        )
        context = Context(
            prompt,
            tuple(map(Style(prompt, names=settings.names).side, prompt.rules.all_sides)),
            settings.spoken_wake_word,
            needs_wake=settings.wake and not mid_exchange and self.controls.talk_for <= 0,
            not_listening=self.controls.talk_for <= 0
            and (self.controls.paused or prompt.is_shut_off or settings.push_to_talk),
            doubting=bool(self._interpreter.doubt),
            confirm=settings.confirm,
        )
        return self._learning.applied_to(context)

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
        self._interpreter.forget()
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
        timed = (
            self.controls.talk_for
            or self._interpreter.expecting
            or state.pending.aim
            or state.pending.hint
        )
        timed = timed or bool(self._learning.lesson)
        self._learning.tick(seconds)
        self.controls.talk_for = max(0.0, self.controls.talk_for - seconds)
        self._nudge.tick(seconds)
        self.table.tick(seconds)
        self.voices.tick()
        self.phones.tick(seconds)
        self.reader_guard.tick(seconds)
        news: n.News = []
        if not (self.controls.paused or self._learning.lesson):
            self._interpreter.tick(seconds, self.preferences.settings.doubt_lasts or math.inf)
            if not self.in_standby and (news := self.console.take(Tick(seconds))):
                self.table.tell(news)
            self._remind_after_a_wait(seconds)
        if timed or news:
            self.context = self._context()

    def _remind_after_a_wait(self, seconds: float) -> None:
        pace, state = self._prompt_timing, self.console.state
        if pace.cued and not (self.in_standby or self.console.shutting_off):
            occupied = self.narrator.busy or self.narrator.waiting or self._interpreter.expecting
            if pace.has_waited(seconds, state, quiet=not (occupied or self.someone_speaking)):
                self._remind()

    def _remind(self) -> None:
        self._prompt_timing.is_brisk([prompt := self.console.prompt()])
        self.narrator.aside(*phrase(prompt, self.style))

    def receive(self, news: n.News, also: list[Cue]) -> None:
        style = self.style
        if self._prompt_timing.cued and n.refused(news) and not isinstance(news[-1], n.Prompt):
            news = [*news, style.prompt]
        brisk = self._prompt_timing.is_brisk(news) and not (
            style.original or style.full or style.coach
        )
        self.narrator.tell(news, replace(style, brisk=brisk), also)

    def overtaken(self, *, publicly: bool) -> None:
        if publicly:
            self._interpreter.forget()
            self.narrator.flush()
            self._make_way()
        self.context = self._context()

    def typed(self, written: str) -> None:
        if self.in_standby:  # Whatever was typed, its author has yet to hear what is on offer.
            self._log_heard(plain(written)[:LONGEST_LINE], Decision.ACT, [], None)
            self.leave_standby()
            return
        text, context = plain(written), replace(self.context, needs_wake=False, not_listening=False)
        if self._learning.lesson:
            self._log_heard(text[:LONGEST_LINE], Decision.ACT, [], None)
            self._in_a_lesson(self._learning.typed, context.command(split(text[:LONGEST_LINE])))
            return
        outcome = self._read(written, context)
        decision = Decision.ACT if outcome and outcome.meanings else Decision.ASK
        offered = Heard(text, decision, outcome.ask).offered if outcome else []
        self._log_heard(text[:LONGEST_LINE], decision, offered, outcome)
        if outcome:
            self._carry_out(outcome)
        else:
            self._make_way()
            self.narrator.aside(Play("refusal"), not_understood(written, context))
            self._prompt_timing.stumbled()
            if self._prompt_timing.cued:
                self._remind()
        self.context = self._context()

    def _in_a_lesson(self, take: Callable[[_T], None], given: _T) -> None:
        self._make_way()
        self.console.stay_awake()
        take(given)
        self.context = self._context()

    def heard(self, heard: Heard) -> None:
        if self._learning.lesson:
            self._log_heard(heard.text, heard.decision, [], None)
            if heard.text or heard.prints:
                self._in_a_lesson(self._learning.heard, heard)
            return
        player = self._learning.player(self.context.prompt)
        outcome = self._outcome_of(heard)
        if outcome and outcome.reply:
            heard = replace(heard, decision=Decision.ASK, options=())
        elif outcome and outcome.ask and outcome.ask[0].strict:
            heard = replace(heard, decision=Decision.ASK)
        self._log_heard(heard.text, heard.decision, heard.offered, outcome)
        secret = self.context.prompt.secret
        self.narrator.screen.heard(line("not_shown") if secret else heard.text, heard.decision)
        if outcome:
            self._carry_out(outcome)
            self._learning.corrections.heard(heard, player)
            answering = outcome.ask or outcome.unfinished or self.console.prompt().ask
            self.controls.talk_for = (
                TALK_WINDOW if self.controls.talk_for > 0 and answering else 0.0
            )
        self.context = self._context()

    def _outcome_of(self, heard: Heard) -> Outcome | None:
        prompt = self.context.prompt
        if heard.decision is Decision.ACT:
            return self._unless_overheard(heard.options[0])
        if heard.decision is Decision.IGNORE:
            if spelt(heard.text) and not heard.unfinished and self._nudge.is_due(self.context):
                return Outcome(reply=f"{line('nudge')} {prompts.advice(prompt)}")
            return None
        if not heard.options:
            return Outcome(unfinished=heard.unfinished, reply=heard.reply)
        first = heard.options[0].meaning
        if isinstance(first, Request) and first.do is Do.CALL and prompt.waiting:
            # A doubt over the next square must not take the answer that this one is owed.
            return Outcome(reply=line("answer_first", square=self.style.square(prompt.waiting)))
        return self._interpreter.raise_doubt(heard.options)

    def _unless_overheard(self, words: Option) -> Outcome:
        outcome, connected = self._interpreter.heard(words, self.context), self.phones.connected
        if connected is None:
            return outcome
        checked = self.reader_guard.check(
            outcome, words, self.context, self.console.state, self.style, connected
        )
        return (
            checked if isinstance(checked, Outcome) else self._interpreter.raise_doubt((checked,))
        )

    @property
    def can_be_asked(self) -> bool:
        """Whether a "yes" is not already awaited, unless to the offer of a saved game."""
        asking = self.console.prompt().ask not in (None, n.Ask.CONTINUE)
        return not (asking or self._interpreter.expecting or self._learning.lesson)

    def ask(self, question: Option) -> None:
        self._interpreter.raise_doubt((question,))
        self.narrator.reply(Play("question"), question.question)
        self.context = self._context()

    def is_asking(self, question: Option) -> bool:
        return any(each is question for each in self._interpreter.doubt)

    def touched(self) -> None:
        """A key has gone into a line that is still being typed."""
        self.leave_standby()
        shutting_off = self.console.shutting_off
        self.console.stay_awake()
        if shutting_off:
            self.table.tell([n.Note(n.Notice.AWAKE), self.console.prompt()])
            self.context = self._context()

    def pressed(self, meant: Input | Meaning | None) -> None:
        """A single keystroke. None is one that has no meaning."""
        if self.leave_standby():
            return
        if self._learning.lesson:
            self._in_a_lesson(self._learning.typed, Request(Do.CANCEL))
        elif meant is None:
            self._make_way()
            keys = self.preferences.settings.keys
            self.narrator.aside(Play("refusal"), line("unknown_key", **keys.names))
        elif isinstance(meant, Request | Control):
            self._catch_up([meant])
            self._carry_out(self._interpreter.accept(Option((), meant), self.context))
        else:
            self._catch_up([])
            self._make_way()
            self._interpreter.forget()
            self.table.take(meant)
        self.context = self._context()

    def _log_heard(
        self, text: str, decision: Decision, offered: list[str], outcome: Outcome | None
    ) -> None:
        if outcome:
            self._catch_up(outcome.meanings)
            first = outcome.meanings[0] if outcome.meanings else None
            if isinstance(first, Request) and clash(self.context.prompt, first):
                decision = Decision.ASK  # The console will only ask about the call that waits.
        secret = self.context.prompt.secret
        self.narrator.event_log.write(
            {"event": "heard", "text": None if secret else text, "decision": decision,
             "offered": [] if secret else offered}
        )  # fmt: skip

    def _catch_up(self, meanings: list[Meaning]) -> None:
        """Shots still being held are told before anything else happens, unless told to wait."""
        paces = any(isinstance(m, Control) and m.action in _PACING for m in meanings)
        asks = any(isinstance(m, Control) or m.do in QUESTIONS for m in meanings)
        if not (paces or (asks and self.narrator.paced)):
            self.narrator.flush()

    def _make_way(self) -> None:
        if self.interrupts:
            self.narrator.interrupt()
        else:
            self.narrator.cut_tunes()

    def _carry_out(self, outcome: Outcome) -> None:
        self._make_way()
        secret = self.context.prompt.secret
        self._nudge.answered()
        self._learning.corrections.follow(
            outcome, self.context, self._learning.player(self.context.prompt)
        )
        for meaning in outcome.meanings:
            meant = challenges.instead_of(meaning, self.console.state)
            if said := self._naming.second_thoughts(meaning, self.context.prompt):
                self.narrator.reply(*said)
            elif isinstance(meant, Control):
                self.console.stay_awake()
                self.controls.obey(meant)
            elif not self.table.take(*inputs_for(meant, self.console.prompt())):
                break
        # Being told how to wake the game does not keep it awake.
        replies = outcome.reply and not self.context.not_listening
        if outcome.ask or outcome.unfinished or outcome.rejected or outcome.declined or replies:
            self.console.stay_awake()
        # "Fire" must not now shoot an older aim.
        if outcome.calls_anew and not self.context.prompt.waiting:
            self.console.take(Request(Do.CLEAR))
        if cues := reply_to(outcome, self.context):
            passing = outcome.meanings if outcome.ask else outcome.unfinished or outcome.reply
            (self.narrator.aside if passing else self.narrator.reply)(*cues)
        if outcome.reply:
            self._prompt_timing.stumbled()
        if outcome.teach and not secret:
            self.narrator.aside(questions.teach(outcome.teach))
