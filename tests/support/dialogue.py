"""Play a game by typed words, and read back what it says."""

import io
import json
import unicodedata
from itertools import chain
from random import Random

from voicebattle.app.presentation import Presentation
from voicebattle.console.inputs import Key, Press
from voicebattle.console.state import Options
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.versions import VERSIONS
from voicebattle.hearing.known_confusions import with_known_confusions
from voicebattle.hearing.listener import Listener
from voicebattle.languages.words import split
from voicebattle.phones.hosting import Phones
from voicebattle.recognizers.catalogue import entry
from voicebattle.session.event_log import EventLog
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.room.seat import RoomSeat
from voicebattle.sound.outputs import Output
from voicebattle.sound.performer import Performer
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.patterns import IN_THE_BOOKLET, our_book
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.terminal.keyboard import Keyboard
from voicebattle.terminal.transcript import Transcript
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.meanings import Option

SOLO = ("game one", "one player", "skill one", "C eight enter")
OFFER = 'Or say "random", or "by hand".'  # It follows the prompt for a pattern.
# Both fleets are pattern C8, so a test knows where every ship is.
DUEL = ("two players", "C eight enter", "C eight enter")
C8 = (
    "C1",
    "D1",
    "D2",
    "E2",
    "F2",
    "G2",
    "B7",
    "C7",
    "D7",
    "J6",
    "J7",
    "J8",
    "D9",
    "E9",
    "F9",
    "G9",
    "H9",
)
WHISPER = entry("whisper").thresholds
WATER = tuple(f"{row}{column}" for row in "AI" for column in range(1, 11))
TO_WIN = [call for hit, miss in zip(C8, WATER, strict=False) for call in (hit, miss)][:-1]


class Notebook(EventLog):
    def __init__(self):
        super().__init__(None, print)
        self.events = []

    def write(self, event):
        self.events.append(json.loads(json.dumps(event)))


def build_seat(folder, stream, output, event_log=None, seed=1, **options):
    home = Home(folder / "settings.toml", folder, folder / "models")
    file = SettingsFile(home.settings)
    preferences = Preferences(file, file.load()[0], output.performer.voice)
    narrator = Narrator(event_log or EventLog(None, print), Transcript(stream), output)
    options = Options(our_book(), IN_THE_BOOKLET, **options)
    seat = RoomSeat(home, options, preferences, narrator, Random(seed))
    seat.phones = Phones(seat, home.data)
    presentation = Presentation(seat, lambda job, *arguments: job(*arguments))
    preferences.watch(presentation.apply)
    return seat, presentation


class Dialogue:
    def __init__(self, folder, *lines, rules=None, seed=1, first_run=False, output=None, **options):
        if not first_run:
            (folder / "told").mkdir(parents=True, exist_ok=True)
            for topic in ("first-shot", "natural-voice"):
                (folder / "told" / topic).touch()
        self.folder, self.screen, notebook = folder, io.StringIO(), Notebook()
        self.events = notebook.events
        rules = VERSIONS.get(rules, rules)
        self.seat, self.presentation = build_seat(
            folder,
            self.screen,
            output or Output(Performer(print)),
            notebook,
            seed,
            rules=rules,
            **options,
        )
        self._keyboard = Keyboard(self.seat, interactive=False, keypad=lambda: True)
        self.opening = self._reply(self.seat.start)
        self.say(*lines)

    @property
    def state(self):
        return self.seat.console.state

    def _reply(self, act, *arguments):
        before = len(self.events)
        act(*arguments)
        self.latest = self.events[before:]
        return " ".join(e["text"] or "(secret)" for e in self.latest if e["event"] == "say")

    def say(self, *lines):
        """Type each line. Returns the reply to the last."""
        return ["", *(self._reply(self.seat.typed, line) for line in lines)][-1]

    def ask(self, line):
        """The whole of an answer, however many pages it takes."""
        pages = [self.say(line)]
        while 'Say "more".' in pages[-1]:
            pages.append(self.say("more"))
        return " ".join(page.replace(' Say "more".', "") for page in pages)

    def press(self, *keys, side=None):
        presses = (Press(Key[key] if isinstance(key, str) else key, side) for key in keys)
        return [self._reply(self.seat.pressed, press) for press in presses][-1]

    def keystrokes(self, *keys):
        return [self._reply(self._keyboard.press, key) for key in keys][-1]

    def doubt(self, *texts):
        """As if the recogniser were torn between these."""
        grammar = self.seat.context.grammar
        options = tuple(Option(split(text), grammar.parse(split(text))) for text in texts)
        return self._reply(self.seat.heard, Heard(texts[0], options, (), 0.5, 1.0, WHISPER))

    def spoken(self, text, began=None):
        """As if the recogniser were sure of these words."""
        context = self.seat.context
        meaning = context.grammar.parse(split(text))
        option = Option(split(text), meaning) if meaning else understand(text, context).option
        heard = with_known_confusions(
            Heard(text, (option,), thresholds=WHISPER, began=began), context
        )
        return self._reply(self.seat.heard, heard)

    def hear(self, recognizer, audio):
        """Play a recording to the game, as its microphone would. Returns all that it says."""

        def listen():
            listener = Listener(recognizer, lambda: self.seat.context)
            for event in chain(listener.feed(audio), listener.finish()):
                if isinstance(event, Heard):
                    self.seat.heard(event)

        return self._reply(listen)

    def wait(self, seconds):
        return self._reply(self.seat.tick, seconds)

    def of(self, kind, field, *, latest=False):
        return [e[field] for e in (self.latest if latest else self.events) if e["event"] == kind]

    def shots(self, by=None):
        return [e["square"] for e in self.events if e["event"] == "shot" and by in (None, e["by"])]

    def close(self):
        self.seat.close()
        self.seat.narrator.output.close()


def is_only_text(shown):
    """Nothing in it can command a terminal. Persian and Sinhala need the joiners to spell names."""
    kinds = (unicodedata.category(c) for c in shown if c not in "\n\u200c\u200d\u180e")
    return {"Cc", "Cf", "Cs", "Zl", "Zp"}.isdisjoint(kinds)
