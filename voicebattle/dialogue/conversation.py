"""One seat's conversation: its one open question, those that wait their turn, and half a command.

"Yes" answers the open question, which is the last that this seat heard. With none open, it goes to
the game's own prompt.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from voicebattle.console.announcements import Ask, Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.dialogue import doubts
from voicebattle.dialogue.decision import Decision, Reason, Verdict
from voicebattle.dialogue.doubts import WhichWords
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.dialogue.questions import (
    ConsoleQuestion,
    Outcome,
    Question,
    YesOrNo,
    is_a_reply,
    is_key,
)
from voicebattle.dialogue.typed_words import LONGEST_LINE
from voicebattle.languages.language import line
from voicebattle.languages.words import Words, childs_word, everyday_word, nato_word, split
from voicebattle.replies import prompts
from voicebattle.replies.style import Style
from voicebattle.understanding.context import DOUBT, Context
from voicebattle.understanding.free_words.tidying import is_hesitation
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import (
    CHALLENGES,
    Action,
    Control,
    Meaning,
    Option,
    is_call,
    squares_in,
    verb,
)

_TROUBLES_BEFORE_TEACHING = 2
_LONGEST_QUOTED = 40  # Characters.
_KEEP_ANY_QUESTION = (Action.REPEAT, Action.HELP, Action.MORE)
_MOVE_ON = (
    Action.PICK, Action.BRING_BACK, Action.SLEEP, Action.LEARN_VOICE, Action.WINNER_STAYS,
    Action.TEAM, *CHALLENGES,
)  # fmt: skip


class Conversation:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.question: Question | None = None
        self.waiting: list[YesOrNo] = []
        self.begun: Words = ()
        self.since = 0.0  # When "yes" last changed its meaning.
        self.number = 0  # Of the questions that have been put.
        self.age = 0.0  # Seconds for which the question, or the half of a command, has waited.
        self._clock = clock
        self._troubles: Counter[int] = Counter()

    @property
    def expecting(self) -> bool:
        return bool(self.begun or (self.question and self.question.text))

    def over(self, prompt: Prompt) -> Prompt:
        """The game's prompt, as this seat has it."""
        return self.question.laid_over(prompt) if self.question else prompt

    def tick(self, seconds: float, limit: float, *, at_a_board: bool) -> list[str]:
        """A `limit` of 0 is none. Returns what to say of a question that has lapsed."""
        question, self.age = self.question, self.age + seconds
        if not limit or self.age <= limit or (question and not question.lapses):
            return []
        # Nobody waits on a doubt, which may have come of talk, unless it was a call at a board.
        doubt = isinstance(question, WhichWords) and not (at_a_board and question.squares)
        said = self.close()
        return [line("question_lapsed"), *said] if question and question.text and not doubt else []

    def put_the_next(self) -> YesOrNo | None:
        """Open a question that was waiting, if the seat is free for it."""
        if self.expecting or not self.waiting:
            return None
        self.open(question := self.waiting.pop(0))
        return question

    def withdraw(self, question: YesOrNo) -> bool:
        """Whether it was open."""
        self.waiting = [each for each in self.waiting if each is not question]
        if was_open := question is self.question:
            self.open(None)
        return was_open

    def open(self, question: Question | None) -> None:
        """Somebody waits on a question about the sitting, so that one will be asked again."""
        if question is not self.question:
            if question and isinstance(self.question, YesOrNo):
                self.waiting.insert(0, self.question)
            self.question, self.since, self.age = question, self._clock(), 0.0
            self.number += 1

    def close(self) -> list[str]:
        """End the question with no answer. Returns what must be said of that."""
        question, self.begun = self.question, ()
        self.open(None)
        return question.ended() if question else []

    def overtaken(self) -> list[str]:
        """Another seat has moved the game on. Returns what to say of a stale question."""
        self.since, question = self._clock(), self.question
        if isinstance(question, YesOrNo):
            return []
        return self.close() or [line("question_overtaken")] * isinstance(question, ConsoleQuestion)

    def asked_by_console(self, prompt: Prompt, style: Style) -> None:
        assert prompt.ask and prompt.about
        text = prompts.wording(prompt, style)[0]
        if prompt.ask is Ask.WHICH_SQUARE:
            self.open(WhichWords(text, (), held=prompt.about, topic=DOUBT))
        else:
            self.open(
                ConsoleQuestion(text, prompt.ask, prompt.about, topic=prompt.ask.name.lower())
            )

    def joined(self, heard: Heard, context: Context) -> Heard:
        """ "At B three" finishes a sentence that was begun with "fire"."""
        words = self.begun + heard.words
        finishes = self.begun and heard.options and heard.words[:1] == (keywords().at,)
        whole = context.grammar.parse(words) if finishes else None
        return replace(heard, options=(Option(words, whole),)) if whole else heard

    def resolved(self, meaning: Meaning) -> Meaning:
        return self.question.resolved(meaning) if self.question else meaning

    def respond(self, decision: Decision, heard: Heard, context: Context, style: Style) -> Outcome:
        """What comes of words that were not ignored. Its `ask` is now the open question."""
        if decision.verdict is Verdict.ACT or decision.reason is Reason.UNANSWERED:
            outcome = self._act(decision.options[0], context)
            self.since = self.since if decision.acted_on else self._clock()
        elif decision.options:
            outcome = self._ask(decision, heard, context, style)
        elif decision.reason is Reason.TOO_EARLY:
            outcome = Outcome([line("too_early")], [Request(Do.PROMPT)], self.question)
        elif decision.reason is Reason.UNFINISHED:
            outcome = self._ask_for_the_rest(heard, context)
        else:
            outcome = Outcome(
                [_not_understood(heard, context)], (), self._unless_passing(), not_understood=True
            )
        self.open(outcome.ask)
        return outcome

    def _unless_passing(self) -> Question | None:
        return None if self.question and self.question.is_passing else self.question

    def _act(self, option: Option, context: Context) -> Outcome:
        meaning, question = option.meaning, self.question
        if question and (outcome := question.answer(meaning, context.prompt)):
            self.question, self.begun = None, ()
            self.since = self._clock()
            steps = [*outcome.steps, *option.meanings[1:]] if outcome.steps else ()
            return replace(outcome, steps=[*steps, *self._teaching(question, outcome)])
        if all(map(_leaves_entries_alone, option.meanings)):
            keeps = verb(meaning) in _KEEP_ANY_QUESTION and question and question.text
            return Outcome(steps=option.meanings, ask=question if keeps else self._unless_passing())
        said = self.close()
        if is_key(meaning, Key.FIRE) and not context.prompt.entered:
            self.begun, self.age = option.words, 0.0
        return Outcome(said, option.meanings)

    def _ask(self, decision: Decision, heard: Heard, context: Context, style: Style) -> Outcome:
        question, options, prompt = self.question, decision.options, context.prompt
        self.begun = ()
        if decision.reason is Doubt.PHONE_READER:
            return Outcome(ask=self._strictly(options[0], context, style))
        if isinstance(question, WhichWords) and decision.reason is Reason.AMBIGUOUS:
            return Outcome(ask=question.clarified(options[0], context))
        if question and question.text and all(_is_about(question, o.meaning) for o in options):
            return Outcome(ask=question)
        if isinstance(question, WhichWords) and question.held:
            if not is_call(options[0].meaning):
                return Outcome(ask=question)
            return Outcome(ask=question.with_another_call(options, misheard=True))
        if question and not question.lapses and verb(options[0].meaning) is Do.CALL:
            return Outcome(ask=question)
        if verb(options[0].meaning) is Do.CALL and prompt.waiting:
            # A doubt over the next square must not take the answer that this one is owed.
            said = self.close() if not isinstance(question, YesOrNo) else []
            said.append(line("answer_first", square=style.square(prompt.waiting)))
            return Outcome(said, prompts=True)
        # "No, D four" refuses the aim, whichever square it was.
        refuses = getattr(options[0].meaning, "replaces", False) and prompt.entered
        misheard = decision.reason is not Reason.GUESS
        verbatim = misheard and split(heard.text) == options[0].words
        return Outcome(
            steps=[Request(Do.CLEAR)] if refuses else (),
            ask=doubts.about(options, context, misheard=misheard, verbatim=verbatim),
        )

    def _strictly(self, option: Option, context: Context, style: Style) -> Question:
        meaning, prompt = self.resolved(option.meaning), context.prompt
        question = doubts.about((replace(option, meaning=meaning),), context)
        fires = isinstance(meaning, Request) and meaning.then is Key.FIRE and not meaning.result
        squares = squares_in(meaning) or ((prompt.entered,) if prompt.entered else ())
        if prompt.secret:
            text = line("sure_by_voice")
        elif fires and squares and not prompt.rules.volley:
            text = line("fire_by_voice", squares=style.squares(squares))
        else:
            text = line("did_you_mean", command=doubts.quoted(option))
        return replace(question, text=text, strict=True, secret=False)

    def _ask_for_the_rest(self, heard: Heard, context: Context) -> Outcome:
        if heard.typed:  # The listener joins spoken halves itself, by their sound.
            self.begun, self.age = heard.unfinished, 0.0
        has = context.grammar.has
        name = "ask_letter" if has(heard.unfinished, "digit") else "ask_for_the_rest"
        text = line("ask_number" if has(heard.unfinished, "letter") else name)
        if isinstance(self.question, WhichWords) and self.question.held:
            return Outcome(ask=replace(self.question.holding(self.question.held, ()), text=text))
        return Outcome(ask=WhichWords(text, ()))

    def _teaching(self, question: Question, outcome: Outcome) -> list[Meaning]:
        """Count a doubt over a plain letter, and teach its word once it has been trouble enough."""
        if not isinstance(question, WhichWords) or not question.options or question.secret:
            return []
        first = question.options[0]
        meant = first.meaning if outcome.rejected else next(iter(outcome.steps), None)
        squares = () if callable(meant) else squares_in(meant)
        if len(squares) != 1 or question.earlier:
            return []
        row, rows = squares[0].row, {square.row for square in question.squares}
        spelt = {
            w for word in (nato_word, everyday_word, childs_word) for w in split(word(row))[-1:]
        }
        if spelt.intersection(first.words) or len(rows | {row}) < 2:
            return []
        self._troubles[row] += 1
        taught = self._troubles[row] == _TROUBLES_BEFORE_TEACHING
        return [Control(Action.TEACH, row=row)] if taught else []


def _is_about(question: Question, meaning: Meaning) -> bool:
    """An unclear reply to a question gets the same question again."""
    calls = isinstance(question, WhichWords) and (question.squares or question.held)
    early = verb(meaning) is Do.KEY or (verb(meaning) is Do.ANSWER and not squares_in(meaning))
    return is_a_reply(meaning) or bool(calls and early)


def _leaves_entries_alone(meaning: Meaning) -> bool:
    if isinstance(meaning, Control):
        return meaning.action not in _MOVE_ON
    return meaning.do in QUESTIONS


def _not_understood(heard: Heard, context: Context) -> str:
    if Doubt.NOT_LISTENING in heard.doubts:
        waiting_for = "to_wake" if context.not_listening else "begin_with"
        return line(waiting_for, word=context.wake_word)
    if heard.advice or not heard.typed:
        opening = line("not_caught" if heard.loose or heard.typed else "nudge")
        return f"{opening} {heard.advice or prompts.advice(context.prompt)}"
    if len(heard.text) > LONGEST_LINE:
        return line("line_too_long", limit=LONGEST_LINE)
    if context.prompt.secret or heard.text[_LONGEST_QUOTED:]:
        return line("not_understood_that")
    if is_hesitation(heard.text):
        return line("take_your_time")
    return line("not_understood", text=heard.text.rstrip(".!?") or heard.text)
