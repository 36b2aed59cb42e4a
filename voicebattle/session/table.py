"""The table holds the game. It takes each seat's inputs, saves, and then tells every seat."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.inputs import Do, Input, Press, Request
from voicebattle.console.machine import Console
from voicebattle.console.questions import summaries
from voicebattle.dialogue.seat import Seat
from voicebattle.game.challenges import ORDINARY
from voicebattle.languages.language import Language, line, speaking
from voicebattle.replies import captains
from voicebattle.replies.announcements import phrase
from voicebattle.replies.answers.help_pages import language_offers
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.names import language_name
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.session.distant_friends import DistantFriends
from voicebattle.session.evening import Evening
from voicebattle.session.history import History
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.scorebook import Scorebook
from voicebattle.session.screen import OutputClosed
from voicebattle.session.table_languages import TableLanguages
from voicebattle.settings.settings import UNCHOSEN
from voicebattle.sound.voices import natural_voice
from voicebattle.storage.files import Home
from voicebattle.storage.records import Records
from voicebattle.storage.saves import Saves
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.meanings import Action, Control, Meaning

ASKED_OF_THE_TABLE = (Action.RECORD, Action.EVENING, Action.PROGRESS, Action.SMALL_TALK)
_RETRY = 3.0  # Seconds between attempts at what the disk has refused.
_TIPS = ("debrief", "even_match", "campaign", "daily")

Wording = Callable[[], Iterable[Cue]]  # It is called in the language of each seat.


class Table:
    friends: DistantFriends  # They need the table, so whoever makes it sets this before `start`.

    def __init__(
        self,
        home: Home,
        console: Console,
        preferences: Preferences,
        narrator: Narrator,
        room: Seat,
        on_goodbye: Callable[[], None],
    ) -> None:
        self.console, self.preferences, self._narrator = console, preferences, narrator
        self._room, self._on_goodbye = room, on_goodbye
        self.seats: dict[int, Seat] = {}  # The private ones, by side.
        self.on_change: Callable[[], None] = lambda: None
        self.history = History(console, preferences)
        self.languages, self.has_told_languages = TableLanguages(console, preferences), False
        narrator.audiences = self.languages.audiences
        preferences.watch(lambda _: self._follow_the_turn())
        self.resumed = ""  # The game that was last taken up from the disk.
        home.clear_drafts()
        self.records = Records(home.data, self.announce)
        self.profiles = VoiceProfiles(home.data, self.announce)
        self.scorebook = Scorebook(self.records, lambda: preferences.settings.names)
        self.saves = Saves(
            home.data / "saves", console.options, self.announce, self.scorebook.enter
        )
        self.coach = not self.records.was_told("first-shot")
        console.options.booklet_told = self.records.was_told("booklet")
        self.evening = Evening()
        self._small_talk: Counter[str] = Counter()
        self._games_played = 0
        self._since_retry = 0.0

    @property
    def style(self) -> Style:
        settings, prompt = self.preferences.settings, self.console.prompt()
        style = Style(
            prompt, settings.verbosity, settings.nato, settings.pegs, self.coach, settings.names,
            effects=settings.effects_volume > 0, read_out=settings.screen_reader != "off",
            games_played=self._games_played, quick_fire=settings.quick_fire,
        )  # fmt: skip
        return replace(style, banter=settings.banter and not style.terse)

    def announce(self, text: str) -> None:
        self._narrator.aside(Say(text, Role.VITAL))

    @property
    def game_id(self) -> str:
        """The name on the disk of the game in play, or of the one on offer."""
        saved = self.saves.offered_id if self.console.state.offer else self.saves.game_id
        return self.friends.game_id or saved

    def start(self, *, prompting: bool = True) -> None:
        """Without `prompting`, the player has already said what is to be played."""
        offer = (self.friends.offer() or self.saves.offer()) if prompting else None
        news = self.console.switch_on(offer)[: None if prompting else 1]
        said = [] if self.console.state.offer or self.style.original else self._welcome()
        self.tell(news, lambda: map(Say, said))

    def _welcome(self) -> list[str]:
        settings, said = self.preferences.settings, [line("welcome")] * self.coach
        if self.coach and settings.language == UNCHOSEN:
            said += language_offers()
        has_chosen = settings.natural_voice or settings.voice or settings.screen_reader != "off"
        if not (has_chosen or self.records.was_told("natural-voice")) and natural_voice.can_run():
            self.records.mark_told("natural-voice")
            said.append(line("voice_offer"))
        return said

    def meant(self, meaning: Meaning, seat: int | None) -> Meaning:
        """ "Undo" and "yes" depend on what came before them."""
        if meaning == Request(Do.UNDO) and self.history.is_latest(seat):
            return Control(Action.UNDO_CHANGE)
        state, again = self.console.state, meaning in (Request(Do.YES), Request(Do.REMATCH))
        if again and self.evening.winner_stays and state.phase is n.Phase.OVER and state.humans[1:]:
            return Control(Action.WINNER_STAYS, value=True)
        return challenges.instead_of(meaning, state)

    def answer(self, control: Control, style: Style) -> list[Cue]:
        """To one of `ASKED_OF_THE_TABLE`, in the style of the seat that asked."""
        state, topic = self.console.state, control.name or ""
        if control.action is Action.RECORD:
            return self.scorebook.records(style)
        if control.action is Action.EVENING:
            return [*map(Say, self.evening.score())]
        if control.action is Action.PROGRESS:
            said = challenges.answer(topic, state.challenge, self.scorebook.of_host())
            rule: n.News = [n.Explained(state.rules, topic="win")] * (topic == "objective")
            return [*map(Say, said), *(cue for each in rule for cue in phrase(each, style))]
        earlier, banter = self._small_talk[topic], self.preferences.settings.banter
        self._small_talk[topic] += 1
        retort = captains.retort(topic, earlier, state.skill, style.prompt, banter=banter)
        proof = summaries.fair_play(state) if topic == "cheating" else []
        return [retort, *(cue for each in proof for cue in phrase(each, style))]

    def challenge(self, control: Control) -> None:
        start = challenges.start(control, self.console.state, self.scorebook.of_host())
        if isinstance(start, str):
            self._narrator.reply(Play("refusal"), start)
            return
        news = self.console.begin(start.rules, start.skill, start.challenge)
        self.tell(news, partial(self.scorebook.briefing, self.console.state))

    def put_away(self) -> None:
        """Leave the game on the disk, as if we had ended. One that is not there yet is held."""
        self.friends.close()
        if self.console.state.friend or not self.saves.failing:
            self.saves.close()
            self.console.switch_on()

    def take_out(self) -> None:
        if self.console.state.in_a_game:
            self.tell(self.console.resume(self.console.state))
        else:
            self.start()

    def seat(self, side: int, seat: Seat | None) -> None:
        """Give a side a private seat, or take it away."""
        self.seats = {s: each for s, each in (self.seats | {side: seat}).items() if each}
        present = self.console.options.private_sides
        prompted = self.console.state.side
        self.console.set_private_sides(present | {side} if seat else present - {side}, side)
        self._room.overtaken(publicly=self.console.state.side != prompted)

    def take(self, *inputs: Input) -> bool:
        """From the room. False if they were refused."""
        before, news = self.console.state, self.console.take(*inputs)
        if any(map(private_seats.is_public, news)) or self.console.state is not before:
            for seat in self.seats.values():
                seat.overtaken(publicly=True)
        sent = [] if self.console.state.secret else sorted(filter(None, {*map(self._owner, news)}))
        self.tell(news, lambda: [Say(line("sent_to_seat", side=self.style.side(s))) for s in sent])
        return not n.refused(news)

    def take_from(self, side: int, *inputs: Press | Request) -> bool:
        """The same, from a private seat."""
        if side not in self.seats:  # An earlier part of the same line has ended the sitting.
            return False
        news, language = self.console.take_from(side, *inputs), self.languages.of(side)
        publicly = not all(isinstance(each, n.Private) for each in news)
        for seat in (self._room, *self.seats.values()):
            if seat is not self.seats[side]:
                seat.overtaken(publicly=publicly)
        with speaking(language), self.languages.answering(language):  # The phone's may be another.
            self.tell(news)
        return not private_seats.was_refused(news)

    def overtake(self) -> None:
        """A distant friend has moved the game on. Nobody here heard that, so no speech is cut."""
        self._narrator.flush()
        with speaking(self._room.language):
            self._narrator.aside(*self._room.conversation.overtaken())
        for seat in self.seats.values():
            seat.overtaken(publicly=True)

    def tell(self, news: n.News, *also: Wording) -> None:
        news, state = self.friends.follow(news), self.console.state
        notices = {each.kind for each in news if isinstance(each, n.Note)}
        if n.Notice.SET_ASIDE in notices and n.Notice.OPENING not in notices:
            self.saves.decline()
        self.scorebook.label(state, news)  # Label, save, follow, announce, clear: in that order.
        self.saves.keep(state)
        game = "" if state.offer else self.game_id
        if n.Notice.NOT_IN_BOOKLET in notices:
            self.records.mark_told("booklet")
        if n.Notice.GOODBYE in notices and state.in_a_game:
            self._narrator.aside(line("not_saved" if self.saves.failing else "saved"))
        if notices & {n.Notice.BATTLE_STATIONS, n.Notice.CONTINUING}:
            self._games_played = len(self.scorebook.of_host())
        if n.Notice.CONTINUING in notices:
            self.resumed = game
            also += (partial(self.scorebook.reminder, game, state),)
        self.scorebook.follow(game, state, news)
        ended = next((each for each in news if isinstance(each, n.Ended)), None)
        self.evening.follow(game, state, self.style, ended=bool(ended))
        self._follow_the_turn()
        self._deliver(news, [*also, *self._comments(news, ended)])
        self.saves.clear_finished()
        if n.Notice.GOODBYE in notices:
            self._on_goodbye()

    def _follow_the_turn(self) -> None:
        self.languages.follow_the_turn()
        self._room.language = self.languages.now

    def _comments(self, news: n.News, ended: n.Ended | None) -> list[Wording]:
        """What the table has to add to the console's news."""
        state, said = self.console.state, list[Wording]()
        if self.coach and any(isinstance(e, n.Fired) and e.move.by in state.humans for e in news):
            self.coach = False
            self.records.mark_told("first-shot")
            said += [lambda: [Say(line("after_first_shot"))]] * (not self.style.terse)
        if ended:
            said.append(partial(self.scorebook.ending, self.game_id, ended, self.style))
        if any(isinstance(each, n.Note) and each.kind is n.Notice.TEAM for each in news):
            said.append(self._crew)
        if ended and not self.style.terse and (tip := self._next_tip()):
            said.append(lambda: [Say(line(f"tip_{tip}"))])
        if self.languages.in_play != [self.languages.usual] and not self.has_told_languages:
            self.has_told_languages = True
            said.append(self._stored_languages)
        return said

    def _crew(self) -> list[Cue]:
        style, size = self.style, self.console.state.crew
        said = [line("crew_order", names=list(map(style.member, range(size))))]
        return [*map(Say, said + [line("crew_names")] * (len(style.crew) < size))]

    def _stored_languages(self) -> list[Cue]:
        """They were chosen on another day, perhaps by other players."""
        usual, sides = self.languages.usual, self.console.state.humans
        said = [
            line("side_speaks", side=self.style.side(side), language=language_name(language))
            for side in sides
            if (language := self.languages.of(side)) is not usual
        ]
        return [*map(Say, [*said, line("one_language_for_all", name=usual.own_name)])]

    def _owner(self, news: n.Announcement) -> int | None:
        """The side whose seat alone is to get it. The room has its own ways with other secrets."""
        if isinstance(news, n.Private) and not news.aloud:
            return news.side if news.side in self.console.options.private_sides else None
        return None

    def _deliver(self, news: n.News, also: list[Wording]) -> None:
        def worded(language: Language) -> list[Cue]:
            with speaking(language):
                return [cue for wording in also for cue in wording()]

        for side, seat in self.seats.items():
            mine = (e for e in news if self._owner(e) == side or private_seats.is_for_all(e))
            with speaking(seat.language):
                seat.receive(list(mine), worded(seat.language))
        self.on_change()
        aloud = [each for each in news if not self._owner(each)]
        extra = worded(self.languages.for_the_player)
        if aloud or extra or not news:
            with speaking(self._room.language):
                self._room.receive(aloud, extra)

    def _next_tip(self) -> str:
        """One after each ordinary game against the computer, and each only once."""
        state = self.console.state
        if challenges.strength(state) is None or state.challenge != ORDINARY:
            return ""
        if tip := next((each for each in _TIPS if not self.records.was_told(each)), ""):
            self.records.mark_told(tip)
        return tip

    def save(self, *, quitting: bool) -> None:
        state = self.console.state
        self.saves.keep(state)
        if state.in_a_game and self.saves.failing:
            self._narrator.reply(Play("refusal"), line("not_saved"))
            if quitting:
                self.take(Request(Do.QUIT))
        elif quitting:
            self.tell([n.Note(n.Notice.GOODBYE)])
        else:
            self._narrator.reply(line("saved_always" if state.in_a_game else "nothing_to_save"))

    def bring_back(self) -> None:
        if self.friends.bring_back():
            return
        if state := self.saves.bring_back():
            self.tell(self.console.resume(state))
        else:
            self._narrator.reply(Play("refusal"), line("nothing_to_bring_back"))

    def tick(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= _RETRY:
            self._since_retry = 0.0
            self._retry()

    def _retry(self) -> None:
        if self.saves.failing:
            self.saves.keep(self.console.state)
        self.records.retry()
        self.saves.clear_finished()
        self.profiles.retry()
        for text in self.preferences.retry():
            self.announce(text)
        self._narrator.event_log.retry()

    def close(self) -> None:
        with suppress(OutputClosed):
            self._retry()
        with suppress(OutputClosed):
            self.friends.close()
        self.saves.close()
