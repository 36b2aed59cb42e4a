"""Fetch the natural voice when asked, and go back to the system's if it fails."""

import queue
import threading
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from pathlib import Path

from voicebattle.dialogue.questions import YesOrNo
from voicebattle.errors import ModelError
from voicebattle.languages.language import line
from voicebattle.model_store.store import ModelStore
from voicebattle.replies.cues import Play, Role, Say
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.sound.voices import natural_voice


class VoiceChoice:
    def __init__(self, models: Path, preferences: Preferences, narrator: Narrator) -> None:
        self.may_download = True
        self._preferences, self._narrator = preferences, narrator
        self._performer = narrator.output.performer
        self._performer.models = models
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._store = ModelStore(models, lambda text: self._jobs.put(partial(self._tell, text)))
        self._thread: threading.Thread | None = None

    def ask_for_natural(self, *, meanwhile: bool) -> YesOrNo | None:
        """Returns the question to put first, if it has to be fetched."""
        if why := natural_voice.obstacle():
            self._narrator.reply(Play("refusal"), why)
        elif self._preferences.settings.screen_reader != "off":
            self._narrator.reply(Play("refusal"), line("voice_under_reader"))
        elif self._thread:
            self._narrator.reply(line("voice_still_fetching"))
        elif natural_voice.is_stored(self._store.folder):
            self._narrator.reply(*self._switched_on())
        elif not self.may_download:
            self._narrator.reply(Play("refusal"), line("voice_no_download"))
        else:
            question = line("voice_question", megabytes=natural_voice.megabytes())
            fetch = partial(self._begin_fetching, meanwhile=meanwhile)
            return YesOrNo(question, fetch, lambda: [line("voice_declined")], topic="fetch_voice")
        return None

    def _begin_fetching(self, *, meanwhile: bool) -> None:
        """`meanwhile` lets play go on. A script wants each line done before the next."""
        self._narrator.reply(line("voice_fetching"))
        self._thread = threading.Thread(target=copy_context().run, args=[self._fetch], daemon=True)
        self._thread.start()
        while self._thread and not meanwhile:
            self._jobs.get()()

    def _fetch(self) -> None:
        try:
            natural_voice.fetch(self._store)
        except ModelError as error:
            self._jobs.put(partial(self._fetched, str(error)))
        else:
            self._jobs.put(self._fetched)

    def _fetched(self, failure: str = "") -> None:
        self._thread = None
        for text in [failure] if failure else self._switched_on():
            self._tell(text)

    def _switched_on(self) -> list[str]:
        unstored = self._preferences.keep("natural_voice", True)
        return [line("voice_on"), *unstored]

    def _tell(self, text: str) -> None:
        self._narrator.aside(Say(text, Role.VITAL))

    def tick(self) -> None:
        while not self._jobs.empty():
            self._jobs.get()()
        if failure := self._performer.natural_failure:
            for text in (failure, *self._preferences.keep("natural_voice", False)):
                self._tell(text)

    def close(self) -> None:
        self._store.cancel.set()
        if self._thread:
            self._thread.join(4)
