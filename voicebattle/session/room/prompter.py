"""Tell the room the news, so that the last thing that it hears is what "yes" would answer."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.console import announcements as n
from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.questions import Question
from voicebattle.languages.language import line
from voicebattle.replies.announcements import phrase
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.style import Style
from voicebattle.session.narrator import Narrator
from voicebattle.session.room.prompt_timing import PromptTiming

_STANDS_FOR_A_PROMPT = n.Prompt | n.Aimed | n.Unanswered


class Prompter:
    def __init__(
        self, conversation: Conversation, narrator: Narrator, style: Callable[[], Style]
    ) -> None:
        self._conversation, self._narrator, self._style = conversation, narrator, style
        self.timing = PromptTiming()
        self.prompted = False  # Whether the game's prompt has been said since the last question.

    def tell(self, news: n.News, also: list[Cue]) -> None:
        style, question = self._style(), self._conversation.question
        if (
            self.timing.cued
            and n.refused(news)
            and not isinstance(news[-1], n.Prompt | n.Unanswered)
        ):
            news = [*news, style.prompt]
        self.prompted |= not question and any(isinstance(e, _STANDS_FOR_A_PROMPT) for e in news)
        prompts = [each for each in news if isinstance(each, n.Prompt | n.Advice)]
        if prompts and question and question.text and not n.question_in(news):
            advice = [Say(line("advice_question"))] * isinstance(prompts[-1], n.Advice)
            news = [each for each in news if each not in prompts]  # The question has their place.
            also = [*also, *advice, Say(question.wording, unlogged=question.secret)]
        wordy = style.original or style.full or style.coach or style.for_a_child
        brisk = self.timing.is_brisk(news) and not wordy
        self._narrator.tell(news, replace(style, brisk=brisk), also)

    def ask(self, question: Question, *, again: bool = False) -> None:
        """Say the open question, unless it is the last thing that was said."""
        self.prompted &= not question.text
        if question.wording not in ("", self._narrator.last_said):
            cues = Play("question"), Say(question.wording, unlogged=question.secret)
            aside = again or question.offers_to_repeat
            (self._narrator.aside if aside else self._narrator.reply)(*cues)

    def put_the_next_question(self) -> bool:
        """Not over other speech, where a "yes" could cut it off unheard."""
        question = None if self._narrator.busy else self._conversation.put_the_next()
        if question:
            self._narrator.last_said = ""
            self.ask(question)
            question.asked()
        return bool(question)

    def let_the_question_age(self, seconds: float, limit: float) -> None:
        question, at_a_board = self._conversation.question, self._style().prompt.companion
        if said := self._conversation.tick(seconds, limit, at_a_board=at_a_board):
            self._narrator.aside(*said)
        if question is not self._conversation.question:
            self.return_to_the_prompt()

    def return_to_the_prompt(self) -> None:
        """A question has ended, so "yes" may now mean something else."""
        if not self.prompted and self._style().prompt.takes_yes:
            self.remind()

    def remind(self) -> None:
        if not self._conversation.expecting:
            style = self._style()
            self.timing.is_brisk([style.prompt])
            self._narrator.aside(*phrase(style.prompt, style))
            self.prompted = True
