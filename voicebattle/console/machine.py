"""The console: one state machine for every key, request and tick.

Every input gets an answer, and none raises. `routing` hands each to the part that owns the phase.
This file keeps what lies over them all: ON and new games, the offer of a saved game, and shut-off.
Where it must ask first, it ends its news with the question, and the seat sends the request again.
"""

from dataclasses import replace
from random import Random

from voicebattle.console import (
    aim_expiry,
    captain_remarks,
    distant,
    gentle_hints,
    pending_input,
    private_seats,
    routing,
    secrecy,
    turns,
)
from voicebattle.console.announcements import (
    Aimed,
    Announcement,
    Ask,
    Explained,
    Keyed,
    News,
    Note,
    Notice,
    Phase,
    Private,
    Prompt,
    Refusal,
    Scores,
    question_in,
    refused,
)
from voicebattle.console.charts import scores
from voicebattle.console.inputs import Do, Input, Key, Press, Request, Tick
from voicebattle.console.phases import agreements, arranging, firing, menus, programming, undoing
from voicebattle.console.questions import answers
from voicebattle.console.state import Options, State
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.challenges import Challenge
from voicebattle.game.regions import REGIONS, square_of
from voicebattle.game.rules import Rules
from voicebattle.game.weapons import Weapon

SHUT_OFF_GRACE = 30.0  # Seconds.

_SETS_UP = (Do.GAME, Do.VERSION, Do.QUICK_GAME, Do.PLAYERS, Do.SKILL, Do.TEAM)
_READ_BACKS = {
    Notice.ENTERED, Notice.ENTERED_SHIP, Notice.ENTERED_IN_SECRET, Notice.NEEDS_HEADING,
    Notice.LOADED, Notice.TARGET, Notice.SHOOTER,
}  # fmt: skip


def _is_interim(news: Announcement) -> bool:
    """Whether it only serves a player who has stopped part-way through a command."""
    if isinstance(news, Private):
        return _is_interim(news.news)
    return isinstance(news, Prompt | Aimed) or (isinstance(news, Note) and news.kind in _READ_BACKS)


def _followed_by(news: News, more: News) -> News:
    return [*(earlier for earlier in news if not _is_interim(earlier)), *more]


class Console:
    def __init__(self, options: Options, rng: Random) -> None:
        self.options = options
        self.state = State(options, 0)
        self._rng = rng
        self._idle = 0.0
        self._warned = False

    def prompt(self) -> Prompt:
        return self.state.prompt()

    def new_seed(self) -> int:
        return self._rng.getrandbits(62)

    def switch_on(self, offer: State | None = None) -> News:
        self.state = State(self.options, self.new_seed(), companion=self.options.companion)
        news = menus.adopt(self.state, self.options.rules) if self.options.rules else []
        self.state.offer = offer
        return [Note(Notice.OPENING), *news[:-1], self.prompt()]

    def resume(self, state: State) -> News:
        """Take up a saved game, and say where it stands."""
        self.state = state
        news: News = [Note(Notice.CONTINUING), Explained(state.rules, brief=True)]
        if not state.battle:
            return [*news, state.prompt()]
        turns.check_boards(state)
        if state.battle.moves:
            news.append(Scores(scores(state), answers.last_round(state)))
        if state.pending.chosen:
            news.append(Note(Notice.VOLLEY, squares=tuple(state.pending.chosen)))
        return [*news, *turns.advance(state)]

    def begin(self, rules: Rules, skill: Skill, challenge: Challenge) -> News:
        """Start one player against the computer, past the menus."""
        old = self.state
        self.state = State(
            self.options, self.new_seed(), rules=rules, skill=skill,
            computers=frozenset(rules.all_sides[1:]), challenge=challenge,
            companion=old.companion and not (challenge.day or challenge.short), crew=old.crew,
            rematch=old.phase is Phase.OVER and bool(old.computers) and old.skill is skill,
        )  # fmt: skip
        return captain_remarks.added(self.state, programming.begin(self.state), 0)

    def take(self, *inputs: Input) -> News:
        """Take the inputs of one breath. A refusal drops the rest, so half a command never acts."""
        with pending_input.dropping_stale(self.state, None):
            return self._take(*inputs)

    def take_from(self, side: int, *inputs: Press | Request) -> News:
        """The same, from that side's private seat. What is for it alone is marked `Private`."""
        news: News = []
        self.stay_awake()
        for each in inputs:
            answer = private_seats.take(self.state, side, each, self._take)
            news = _followed_by(news, answer)
            if private_seats.was_refused(answer) or question_in(answer):
                break
        return news

    def set_private_sides(self, sides: frozenset[int], changed: int) -> None:
        """The room turns to whoever still needs it, unless it is part-way through a fleet."""
        state, self.options.private_sides = self.state, sides
        state.seats_pending.pop(changed, None)
        if state.phase is Phase.PATTERN and not state.pending.entry:
            state.turn_to(state.unarmed[0])

    def prompt_for(self, side: int) -> Prompt:
        """As that side's private seat has it."""
        if side not in self.state.humans or private_seats.shares_the_prompt(self.state):
            return self.prompt()
        with pending_input.acting_as(self.state, side):
            return self.prompt()

    def _take(self, *inputs: Input) -> News:
        news: News = []
        state, waiting, side = self.state, self.state.waiting, self.state.active
        moves = len(state.battle.moves) if state.battle else 0
        for each in inputs:
            if isinstance(each, Tick):
                news += self._tick(each.seconds)
                continue
            was_off = self.shutting_off
            self.stay_awake()
            if (
                was_off
                and len(inputs) == 1
                and (isinstance(each, Press) and each.key is not Key.ON)
            ):
                return [Note(Notice.AWAKE), self.prompt()]
            answer = self._answer(each)
            news = _followed_by(news, answer)
            if refused(answer) or question_in(answer):
                break
        if self.state is state:
            news = [*aim_expiry.withdrawal(state, waiting, news), *news]
            if waiting and state.waiting == waiting and news and isinstance(news[-1], Aimed):
                news[-1] = state.prompt()  # The other side may have called the same square.
            if state.queued and not question_in(news) and (not waiting or state.waiting != waiting):
                news = self._make_queued_call(state.queued, news)
        moves = moves if self.state is state else 0
        news = gentle_hints.added(self.state, captain_remarks.added(self.state, news, moves), moves)
        return secrecy.gate(self.state, side, news)

    def _answer(self, given: Press | Request) -> News:
        """The offer of a saved game outlasts questions, and whatever comes to nothing."""
        state, step, offer = self.state, self.state.step, self.state.offer
        if offer and given == Request(Do.YES):
            return self.resume(offer)
        if offer and isinstance(given, Press) and given.key is Key.ENTER:
            return [Keyed(Key.ENTER), *self.resume(offer)]
        if offer and isinstance(given, Request) and given.do in answers.QUESTIONS:
            news = self._request(given)
            return news if any(isinstance(e, Prompt) for e in news) else [*news, state.prompt()]
        state.offer = None
        if offer and isinstance(given, Request) and given.do in (Do.NO, Do.CANCEL, Do.BACK):
            return [Note(Notice.SET_ASIDE), state.prompt()]
        news = self._press(given) if isinstance(given, Press) else self._request(given)
        idle = refused(news) or all(isinstance(each, Keyed | Prompt) for each in news)
        if not (offer and idle and self.state is state and state.step is step):
            return news
        state.offer = offer
        return [state.prompt() if isinstance(each, Prompt) else each for each in news]

    def _make_queued_call(self, call: Request, news: News) -> News:
        self.state.queued = None
        if self.state.phase is not Phase.AIM:
            return [*news[:-1], Note(Notice.NOT_CALLED, squares=call.squares), *news[-1:]]
        return _followed_by(news, self._request(call))

    @property
    def shutting_off(self) -> bool:
        """It has shut off, or has warned that it will."""
        return self._warned or self.state.is_shut_off

    def stay_awake(self) -> None:
        self._idle, self._warned, self.state.is_shut_off = 0.0, False, False

    def _tick(self, seconds: float) -> News:
        state, limit = self.state, self.options.shut_off
        if state.is_shut_off:
            return []
        news = aim_expiry.age(state, seconds, self.options.aim_lasts)
        self._idle += seconds
        state.answer_age += seconds
        in_company = state.companion or (state.friend and state.friend.is_there)
        if limit is None or in_company:  # They take as long as people need.
            return news
        if not self._warned and self._idle >= limit:
            self._warned, self._idle = True, 0.0
            return [*news, Note(Notice.SHUT_OFF_WARNING)]
        if self._warned and self._idle >= SHUT_OFF_GRACE:
            state.clear_entry()
            state.is_shut_off = True
            return [Note(Notice.SHUT_OFF)]
        return news

    def _press(self, press: Press) -> News:
        state = self.state
        if press.key is Key.ON:
            return [Keyed(Key.ON), *self._new_game()]
        keyed = Keyed(None if state.secret else press.key)
        if press.key is Key.FIRE and state.waiting and state.queued:
            return [keyed, state.prompt()]  # It is the end of the call that has to wait.
        if (news := distant.intercept(state, press)) is not None:
            return [keyed, *news]
        hint, state.pending.hint = state.pending.hint, None
        if refusal := routing.name_side(state, press.side):
            return [keyed, *refusal]
        if press.key is Key.FIRE and hint and not (state.pending.entry or state.pending.aim):
            aimed = firing.request(state, Request(Do.CALL, hint.reach)) or []
            if state.pending.weapon is not Weapon.SHELL:
                return [keyed, *aimed]
        return [keyed, *routing.press(state, press.key)]

    def _request(self, asked: Request) -> News:
        state = self.state
        if asked.do in answers.QUESTIONS:
            return answers.answer(state, asked)
        if asked.do in (Do.HOLD, Do.SHELVE):
            return aim_expiry.hold(state, asked)
        if (news := distant.intercept(state, asked)) is not None:
            return news
        if question := undoing.refire(state, asked) or aim_expiry.first_things_first(state, asked):
            return question
        hint, state.pending.hint = state.pending.hint, None
        theirs = state.call and state.call.by in state.computers
        if theirs and asked.do is Do.CALL and asked.replaces:
            state.queued = replace(asked, replaces=False)  # The computer's call cannot be changed.
            asked = Request(Do.NO)
        if hint and asked.do is Do.YES:
            asked = Request(Do.TAKE_HINT)
        elif hint and asked.do is Do.NO and not state.pending.aim:
            return [state.prompt()]
        if asked.do is Do.REGION and asked.name not in REGIONS:
            return state.refuse(Refusal.OFF_GRID)
        if asked.do is Do.REGION and state.battle and not (asked.ships or asked.own):
            asked = Request(Do.CALL, (square_of(state.rules.waters(1), asked.name or ""),))
        if asked.do in arranging.ARRANGES:
            return arranging.request(state, asked)
        if asked.do in undoing.UNDOES and state.fleets_were_shown:
            return state.refuse(Refusal.STAYS_OVER)
        if asked.do in agreements.AGREEMENTS:
            return agreements.request(state, asked)
        return self._begin_or_end(asked) or routing.request(state, asked)

    def _new_game(self) -> News:
        erased = self.state.in_a_game
        news = self.switch_on()
        return [news[0], *([Note(Notice.SET_ASIDE)] if erased else []), *news[1:]]

    def _begin_or_end(self, asked: Request) -> News:
        state = self.state
        match asked.do:
            case Do.QUIT | Do.NEW_GAME if state.in_a_game and not asked.confirmed:
                return state.ask(Ask.QUIT if asked.do is Do.QUIT else Ask.NEW_GAME, asked)
            case Do.QUIT:
                return [Note(Notice.GOODBYE)]
            case Do.NEW_GAME:
                return self._new_game()
            case Do.REMATCH | Do.YES if state.phase is Phase.OVER:
                return self._rematch()
            case Do.TEAM if asked.own or state.phase is not Phase.OVER:
                return menus.end_team(state) if asked.own else menus.team(state, asked.number or 0)
            case do if do in _SETS_UP and state.phase is Phase.OVER:
                seed = self.new_seed()
                self.state = State(self.options, seed, companion=state.companion)
                return self._request(asked)
        return []

    def _rematch(self) -> News:
        old = self.state
        self.state = State(
            self.options, self.new_seed(), rules=old.rules, companion=old.companion,
            computers=old.computers, seats=old.seats, skill=old.skill, first=old.first,
            challenge=old.challenge, crew=old.crew, rematch=True,
        )  # fmt: skip
        return programming.begin(self.state)
