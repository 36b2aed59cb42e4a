"""Deliver replies at the player's pace: a shot at a time, a page at a time, and again."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from voicebattle.console import announcements as n
from voicebattle.dialogue.keypresses import key_name
from voicebattle.game.moves import Move, Shot
from voicebattle.languages.language import Language, current, line, speaking
from voicebattle.replies import shots
from voicebattle.replies.announcements import phrase
from voicebattle.replies.cues import TUNES, Cue, Play, Role, Say, seconds_to_say
from voicebattle.replies.style import Style
from voicebattle.session.event_log import Event, EventLog
from voicebattle.session.screen import Screen
from voicebattle.settings.settings import Settings
from voicebattle.sound.outputs import Output

PAGE_SECONDS = 13.5
_BETWEEN_SHOTS = 0.45  # Seconds in which to say "wait".
_STORY = (n.Fired, n.Undone, n.Corrected, n.Disputed, n.Ended)
_SAY_WHOSE_TURN = (n.Notice.TURN, n.Notice.STARTS, n.Refusal.NOT_YOUR_TURN)
_TELLING = ("missile", "incoming", "splash", "explosion")

Beat = list[Cue | Event]
# The languages that some news is told in, in order, each with the sides that have another.
Audiences = dict[Language, tuple[int, ...]]


def _shot_event(move: Move, shot: Shot) -> Event:
    return {
        "event": "shot", "by": move.by, "at": move.at, "square": str(shot.square),
        "result": shot.result, "ship": shot.ship,
    }  # fmt: skip


def _events(news: n.Announcement) -> list[Event]:
    match news:
        case n.Keyed(key):
            return [{"event": "key", "key": key and key_name(key)}]
        case n.Fired(move) if move.weapon.looks:
            squares = [str(shot.square) for shot in move.shots]
            return [{"event": "look", "by": move.by, "at": move.at, "squares": squares}]
        case n.Fired(move):
            return [_shot_event(move, shot) for shot in move.shots]
        case n.Corrected(move):
            return [_shot_event(move, shot) | {"event": "correction"} for shot in move.fired]
        case n.Undone(moves):
            return [_shot_event(m, shot) | {"event": "undo"} for m in moves for shot in m.fired]
        case n.Ended(winner):
            return [{"event": "over", "winner": winner}]
    return []


def _after(news: n.Announcement | None, style: Style) -> Style:
    """A player who has just been told that it is their turn is not named again."""
    told = isinstance(news, n.Note) and news.kind in _SAY_WHOSE_TURN and news.side
    named = style.prompt.crew or style.for_a_child or style.player(style.prompt.side)
    return replace(style, just_named=True) if told == style.prompt.side and named else style


def _parts(news: n.Announcement, style: Style) -> list[list[Cue]]:
    if isinstance(news, n.Fired) and not news.unwatched:
        return shots.fired(news.move, news.answered, style)
    return [phrase(news, style)]


def _parts_in(audiences: Audiences, news: n.Announcement, style: Style) -> list[list[Cue]]:
    """Every language after the first gets a practised player's few words, and no sounds."""
    (first, others), *rest = audiences.items()
    if rest:  # Each needs the result in words, or the square would come twice running.
        style = replace(style, told_apart=others, effects=False)
    with speaking(first):
        parts = _parts(news, style)
    for language, others in rest:
        brief = replace(
            style, verbosity="normal", brisk=True, banter=False, coach=False, told_apart=others
        )
        with speaking(language):
            for part, again in zip(parts, _parts(news, brief), strict=True):
                part += [cue for cue in again if isinstance(cue, Say)]
    return parts


def _is_tune(cue: Cue) -> bool:
    return isinstance(cue, Play) and cue.name in TUNES


def _is_vital(cue: Cue) -> bool:
    return isinstance(cue, Say) and cue.role is Role.VITAL


def _repeatable(cues: Iterable[Cue]) -> list[Cue]:
    return [
        cue for cue in cues if (not cue.private if isinstance(cue, Say) else cue.name in _TELLING)
    ]


class Narrator:
    def __init__(self, event_log: EventLog, screen: Screen, output: Output) -> None:
        self.event_log, self.screen, self.output = event_log, screen, output
        self.settings = Settings()
        self.reader: Callable[[str], bool] | None = None  # True if it has spoken the text itself.
        self.audiences: Callable[[n.Announcement], Audiences] = lambda _: {current(): ()}
        self.paced = False
        self.clock: Callable[[], float] = time.monotonic
        self._beats: deque[Beat] = deque()
        self._pages: deque[list[Cue]] = deque()
        self._story: list[tuple[n.Announcement, Style]] = []
        self._latest: list[Cue] = []
        self._quiet_since = 0.0
        self.last_said = ""
        self.copy: list[str] | None = None  # While it is a list, it gets all that is said aloud.

    @property
    def waiting(self) -> bool:
        """Whether there is something for "next" or "more" to bring."""
        return bool(self._pages or (self.paced and self._beats))

    @property
    def busy(self) -> bool:
        return self.output.busy or bool(self._beats and not self.paced)

    def tell(self, news: n.News, style: Style, also: Iterable[Cue] = ()) -> None:
        """Give the console's reply. `also` goes just before its closing prompt."""
        beats: list[Beat] = [[]]
        shooter, latest, secret = None, [], False
        extra = list(also)
        for before, each in zip([None, *news], news, strict=False):
            if isinstance(each, n.Prompt) and each is news[-1]:
                beats[-1] += extra
                extra = []
            its_style = _after(before, style)
            events, parts = _events(each), _parts_in(self.audiences(each), each, its_style)
            if self._starts_a_story(each, style):
                self._story = []
            self._story += [(each, its_style)] * isinstance(each, _STORY)
            for index, part in enumerate(parts):
                if isinstance(each, n.Fired) and not each.unwatched:
                    if shooter == each.move.by or (shooter and style.prompt.rules.sides > 2):
                        beats.append([])
                    shooter = each.move.by
                beats[-1] += [*(events[index : index + 1] if parts[1:] else events), *part]
                if isinstance(each, n.Prompt):  # Whoever asks again gets it in words.
                    latest += phrase(each, replace(style, brisk=False))
                elif not isinstance(each, (*_STORY, n.Private)):
                    latest += _repeatable(part)
            secret |= isinstance(each, n.Private) and not each.aloud
        if secret and not style.prompt.secret:
            extra.append(Say(line("spoken_privately")))
        beats[-1] += extra
        if latest or any(isinstance(each, (*_STORY, n.Private)) for each in news):
            self._latest = latest
        self._begin(beats)

    def _starts_a_story(self, news: n.Announcement, style: Style) -> bool:
        if isinstance(news, n.Fired):
            return news.move.by not in style.prompt.computers
        openings = (n.Notice.OPENING, n.Notice.CONTINUING, n.Notice.BATTLE_STATIONS, n.Notice.GAME)
        changes = isinstance(news, n.Undone | n.Corrected)
        return changes or (isinstance(news, n.Note) and news.kind in openings)

    def reply(self, *cues: Cue | str) -> None:
        """Give a reply of the session's own, which "repeat" repeats."""
        said = [Say(cue) if isinstance(cue, str) else cue for cue in cues]
        self._latest = _repeatable(said)
        self._begin([list(said)])

    def aside(self, *cues: Cue | str) -> None:
        """Say something that disturbs neither a page in waiting nor "repeat"."""
        self._emit([Say(cue) if isinstance(cue, str) else cue for cue in cues])

    def repeat(self) -> None:
        """The shots are worded afresh, in the language of whoever asks."""
        story = _repeatable(cue for told in self._story for part in _parts(*told) for cue in part)
        self._begin([[*story, *self._latest] or [Say(line("nothing_to_repeat"))]])

    def _begin(self, beats: list[Beat]) -> None:
        beats[-1] = self._first_page(beats[-1])
        self._emit(beats[0])
        self._beats += beats[1:]
        if beats[1:] and self.paced:
            self._emit([Say(line("say_next"))])
        self.pump()

    def _first_page(self, beat: Beat) -> Beat:
        """Keep back all of a long answer but its first page."""
        places = [
            i
            for i, c in enumerate(beat)
            if isinstance(c, Say) and c.role in (Role.ANSWER, Role.PAGE)
        ]
        rate = self.settings.rate
        says = [(i, cue) for i, cue in enumerate(beat) if isinstance(cue, Say)]
        spent = sum(
            seconds_to_say(cue.text, rate)
            for i, cue in says
            if i not in places and cue.spoken and not _is_vital(cue)
        )
        pages: list[list[Cue]] = [[]]
        for cue in (cue for i, cue in says if i in places):
            seconds = seconds_to_say(cue.text, rate)
            if pages[-1] and (cue.role is Role.PAGE or spent + seconds > PAGE_SECONDS):
                pages[-1].append(
                    Say(line("say_next") if cue.role is Role.PAGE else line("say_more"))
                )
                pages.append([])
                spent = 0.0
            pages[-1].append(cue)
            spent += seconds
        self._pages = deque(pages[1:])
        if not self._pages:
            return beat
        return [
            *beat[: places[0]],
            *pages[0],
            *(c for i, c in enumerate(beat) if i > places[0] and i not in places),
        ]

    def next(self) -> bool:
        """Give the next page or shot. False if there is none."""
        if self._pages:
            self._latest = _repeatable(self._pages[0]) if self._latest else []
            self._emit(list(self._pages.popleft()))
        elif self._beats:
            self._emit(self._beats.popleft())
            self.paced &= bool(self._beats)
        else:
            return False
        return True

    def wait(self, *, volleys: bool) -> None:
        self.paced = volleys or bool(self._beats)
        name = "waiting_for_next" if self._beats else "will_wait" if volleys else "notice_holding"
        self.aside(line(name))

    def resume(self) -> bool:
        """Stop waiting. False if no shot was being held."""
        held, self.paced = bool(self._beats), False
        self.pump()
        return held

    def flush(self) -> None:
        """Tell every shot that is still held."""
        self.paced &= not self._beats
        while self._beats:
            self._emit(self._beats.popleft())

    def pump(self, *, someone_speaking: bool = False) -> None:
        """Go on to the next shot once the last has been heard."""
        now = self.clock()
        if self.output.busy or someone_speaking:
            self._quiet_since = now
        while self._beats and not self.paced:
            if self.output.live and now - self._quiet_since < _BETWEEN_SHOTS:
                return
            self._emit(self._beats.popleft())
            self._quiet_since = now

    def interrupt(self) -> None:
        """The player has moved on. Only what happened is still worth saying."""
        self.output.cut(_is_vital)

    def cut_tunes(self) -> None:
        self.output.cut(lambda cue: not _is_tune(cue))

    def hush(self) -> None:
        self.flush()
        self.output.cut(lambda _: False)

    def _emit(self, beat: Beat) -> None:
        for item in beat:
            if isinstance(item, Say):
                self._say(item)
            elif not isinstance(item, Play):
                self.event_log.write(item)
            elif self.settings.tunes or not _is_tune(item):
                self.event_log.write({"event": "sound", "name": item.name})
                self.screen.sound(item)
                self.output.play(item)
        self.output.end_of_reply()

    def _say(self, cue: Say) -> None:
        hidden = cue.private or cue.unlogged
        event: Event = {"event": "say", "text": None if hidden else cue.text}
        event |= {"speaker": cue.speaker} if cue.speaker else {}
        self.event_log.write(event if cue.spoken else event | {"spoken": False})
        if not cue.spoken:
            if not self.reader:  # A reader would speak it after all.
                self.screen.say(cue.text)
            return
        if cue.private:
            self.output.play(cue)
            return
        self.last_said = cue.text
        if self.copy is not None and not hidden:
            self.copy.append(cue.text)
        unspoken = self.reader or not self.output.audible
        text = cue.as_read
        if not (self.reader and self.reader(text)):
            self.screen.say(line("not_shown") if hidden and not unspoken else text)
        if not self.reader:
            self.output.play(cue)
