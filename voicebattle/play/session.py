"""The room's seat: takes what is said, typed or pressed there, and sees that it is answered."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TypeVar

from voicebattle.console import news as n
from voicebattle.console.answering import clash
from voicebattle.console.inputs import Do, Input, Request, Tick
from voicebattle.console.machine import Console
from voicebattle.console.questions import QUESTIONS
from voicebattle.console.state import Options
from voicebattle.hearing.policy import Decision, Heard
from voicebattle.language import _english, messages, prompts
from voicebattle.language._picking import spelt
from voicebattle.language.commands import Action, Control, Meaning
from voicebattle.language.context import Context
from voicebattle.language.cues import Cue, Play
from voicebattle.language.interpreter import LONGEST_LINE, Option, Outcome
from voicebattle.language.keys import inputs_for
from voicebattle.language.phrase import phrase
from voicebattle.language.style import Style
from voicebattle.language.words import plain, split
from voicebattle.play import _challenges
from voicebattle.play._controls import TALK_WINDOW as TALK_WINDOW
from voicebattle.play._controls import Controls
from voicebattle.play._learning import Learning
from voicebattle.play._naming import Naming
from voicebattle.play._nudge import Nudge
from voicebattle.play._overheard import Overheard
from voicebattle.play._pace import Pace
from voicebattle.play._phones import Phones
from voicebattle.play._seat import Seat, not_understood, reply_to
from voicebattle.play._table import Table
from voicebattle.play._voice_choice import VoiceChoice
from voicebattle.play.narrator import Narrator
from voicebattle.play.preferences import Preferences
from voicebattle.storage.files import Home

_PACING = (Action.WAIT, Action.NEXT, Action.MORE, Action.GO_ON)
_T = TypeVar("_T")


class Session(Seat):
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
        self.stands_by = False  # It waits to be woken at the start, and again after "quit".
        self.resting = False
        self.someone_speaking = False
        self._pace = Pace()
        self.table = Table(home, self.console, preferences, narrator, self, self._finish)
        self._naming, self._nudge = Naming(preferences, self.table.records), Nudge()
        self._learning = Learning(self.table, preferences, narrator)
        self.voices = VoiceChoice(home.models, preferences, narrator)
        self.phones, self.overheard = Phones(self, home.data), Overheard()
        self.controls = Controls(self, self._naming, self._learning)
        self.context = self._context()  # Replaced whole, so the hearing thread may read it.

    @property
    def style(self) -> Style:
        return self.table.style

    def _context(self) -> Context:
        settings, prompt = self.preferences.settings, self.console.prompt()
        prompt = replace(prompt, standby=True) if self.resting else prompt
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
            settings.wake_word,
            needs_wake=settings.wake and not mid_exchange and self.controls.talk_for <= 0,
            dozing=self.controls.talk_for <= 0
            and (self.controls.asleep or prompt.standby or settings.push_to_talk),
            doubting=bool(self._interpreter.doubt),
            confirm=settings.confirm,
        )
        return self._learning.applied_to(context)

    def start(self) -> None:
        self.resting = self.stands_by
        if not self.resting:
            self.table.start()
            self.phones.start()
        self.context = self._context()

    def _finish(self) -> None:
        self.finished = not self.stands_by
        if self.stands_by:
            self.resting = True
            self.phones.close()
            self.table.put_away()
            self.narrator.aside(_english.line("to_play_again"))

    def rouse(self) -> bool:
        """Whether it was resting, and has now opened as if just started."""
        if not self.resting:
            return False
        self.resting = self.controls.asleep = False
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
        timed = self.controls.talk_for or self._interpreter.expecting or state.aim or state.hint
        timed = timed or bool(self._learning.lesson)
        self._learning.tick(seconds)
        self.controls.talk_for = max(0.0, self.controls.talk_for - seconds)
        self._nudge.tick(seconds)
        self.table.tick(seconds)
        self.voices.tick()
        self.phones.tick(seconds)
        self.overheard.tick(seconds)
        news: n.News = []
        if not (self.controls.asleep or self._learning.lesson):
            self._interpreter.tick(seconds, self.preferences.settings.doubt_lasts or math.inf)
            if not self.resting and (news := self.console.take(Tick(seconds))):
                self.table.tell(news)
            self._remind_after_a_wait(seconds)
        if timed or news:
            self.context = self._context()

    def _remind_after_a_wait(self, seconds: float) -> None:
        pace, state = self._pace, self.console.state
        if pace.cued and not (self.resting or self.console.drowsy):
            occupied = self.narrator.busy or self.narrator.waiting or self._interpreter.expecting
            if pace.has_waited(seconds, state, quiet=not (occupied or self.someone_speaking)):
                self._remind()

    def _remind(self) -> None:
        self._pace.is_brisk([prompt := self.console.prompt()])
        self.narrator.aside(*phrase(prompt, self.style))

    def hear(self, news: n.News, also: list[Cue]) -> None:
        style = self.style
        if self._pace.cued and n.refused(news) and not isinstance(news[-1], n.Prompt):
            news = [*news, style.prompt]
        brisk = self._pace.is_brisk(news) and not (style.original or style.full or style.coach)
        self.narrator.tell(news, replace(style, brisk=brisk), also)

    def overtaken(self, *, publicly: bool) -> None:
        if publicly:
            self._interpreter.forget()
            self.narrator.flush()
            self._make_way()
        self.context = self._context()

    def typed(self, line: str) -> None:
        if self.resting:  # Whatever was typed, its author has yet to hear what is on offer.
            self._log_heard(plain(line)[:LONGEST_LINE], Decision.ACT, [], None)
            self.rouse()
            return
        text, context = plain(line), replace(self.context, needs_wake=False, dozing=False)
        if self._learning.lesson:
            self._log_heard(text[:LONGEST_LINE], Decision.ACT, [], None)
            self._in_a_lesson(self._learning.typed, context.command(split(text[:LONGEST_LINE])))
            return
        outcome = self._read(line, context)
        decision = Decision.ACT if outcome and outcome.meanings else Decision.ASK
        offered = Heard(text, decision, outcome.ask).offered if outcome else []
        self._log_heard(text[:LONGEST_LINE], decision, offered, outcome)
        if outcome:
            self._carry_out(outcome)
        else:
            self._make_way()
            self.narrator.aside(Play("refusal"), not_understood(line, context))
            self._pace.stumbled()
            if self._pace.cued:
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
        self.narrator.screen.heard(messages.NOT_SHOWN if secret else heard.text, heard.decision)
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
                return Outcome(reply=f"{_english.line('nudge')} {prompts.advice(prompt)}")
            return None
        if not heard.options:
            return Outcome(unfinished=heard.unfinished, reply=heard.reply)
        first = heard.options[0].meaning
        if isinstance(first, Request) and first.do is Do.CALL and prompt.waiting:
            # A doubt over the next square must not take the answer that this one is owed.
            return Outcome(
                reply=_english.line("answer_first", square=self.style.square(prompt.waiting))
            )
        return self._interpreter.raise_doubt(heard.options)

    def _unless_overheard(self, words: Option) -> Outcome:
        outcome, lobby = self._interpreter.heard(words, self.context), self.phones.lobby
        if not lobby:
            return outcome
        checked = self.overheard.check(
            outcome, words, self.context, self.console.state, self.style, lobby.connected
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
        self.rouse()
        drowsy = self.console.drowsy
        self.console.stay_awake()
        if drowsy:
            self.table.tell([n.Note(n.Notice.AWAKE), self.console.prompt()])
            self.context = self._context()

    def pressed(self, meant: Input | Meaning | None) -> None:
        """A single keystroke. None is one that has no meaning."""
        if self.rouse():
            return
        if self._learning.lesson:
            self._in_a_lesson(self._learning.typed, Request(Do.CANCEL))
        elif meant is None:
            self._make_way()
            keys = self.preferences.settings.keys
            self.narrator.aside(Play("refusal"), _english.line("unknown_key", **keys.names))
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
        self.narrator.journal.write(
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
            meant = _challenges.instead_of(meaning, self.console.state)
            if said := self._naming.second_thoughts(meaning, self.context.prompt):
                self.narrator.reply(*said)
            elif isinstance(meant, Control):
                self.console.stay_awake()
                self.controls.obey(meant)
            elif not self.table.take(*inputs_for(meant, self.console.prompt())):
                break
        replies = outcome.reply and not self.context.dozing  # Saying how to wake it does not.
        if outcome.ask or outcome.unfinished or outcome.rejected or outcome.declined or replies:
            self.console.stay_awake()
        # "Fire" must not now shoot an older aim.
        if outcome.calls_anew and not self.context.prompt.waiting:
            self.console.take(Request(Do.CLEAR))
        if cues := reply_to(outcome, self.context):
            passing = outcome.meanings if outcome.ask else outcome.unfinished or outcome.reply
            (self.narrator.aside if passing else self.narrator.reply)(*cues)
        if outcome.reply:
            self._pace.stumbled()
        if outcome.teach and not secret:
            self.narrator.aside(messages.teach(outcome.teach))
