"""Everything that the console knows, and the prompt that follows from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random

from voicebattle.console.announcements import PROGRAMMING, Ask, News, Note, Phase, Prompt, Refusal
from voicebattle.console.friend_news import Distant
from voicebattle.console.inputs import Request
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.battle import Battle
from voicebattle.game.challenges import ORDINARY, Challenge
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Move, Order, Shot
from voicebattle.game.referee import Answer
from voicebattle.game.rules import Fleet, Rules, Ship, Turn
from voicebattle.game.weapons import Weapon

AIM_LASTS = 60.0  # Seconds.
_JUST_CALLED = 15.0


@dataclass
class Options:
    """What the player has set. It outlasts any one game."""

    book: dict[Square, Fleet] = field(default_factory=dict)
    booklet: frozenset[Square] = frozenset()  # Codes that match the player's printed booklet.
    booklet_told: bool = False
    cards: dict[int, dict[Square, Square]] = field(default_factory=dict)  # Side, code, pattern.
    use_cards: bool = False
    rules: Rules | None = None  # Set-up then starts at "Select players".
    companion: bool = False
    equal_rounds: bool = False
    shut_off: float | None = 300.0
    silent_placement: bool = False
    private_device: bool = False
    aim_lasts: float = AIM_LASTS
    private_sides: frozenset[int] = frozenset()  # Those whose own seat can be reached.


@dataclass
class Aim:
    square: Square
    reach: tuple[Square, ...]
    cursor: bool = False
    age: float = 0.0


@dataclass
class PendingInput:
    """What one seat has entered, and has not yet finished."""

    entry: list[int] = field(default_factory=list)
    tens: int = 0
    aim: Aim | None = None
    weapon: Weapon = Weapon.SHELL
    chosen: list[Square] = field(default_factory=list)  # Of a free shape, or a volley.
    picked: str | None = None  # The ship to place next, out of the usual order.
    hint: Aim | None = None  # On offer until the player does something else.
    lapsed: Square | None = None  # An aim that "fire" would offer again.
    fired: Square | None = None  # A lone shot, until the seat enters anything else.
    advised: tuple[int, Square] | None = None  # The last hint, and its grid, until the next shot.


@dataclass
class State:
    options: Options
    seed: int
    step: Phase = Phase.GAME  # Until the battle begins.
    rules: Rules = field(default_factory=Rules)
    companion: bool = False
    cards: bool = False
    computers: frozenset[int] = frozenset()
    seats: frozenset[int] = frozenset()  # Sides that the computer was asked to play.
    skill: Skill = Skill.BEGINNER
    challenge: Challenge = ORDINARY
    crew: int = 0  # How many people share the one human side, if several do.
    side: int = 1  # Programming, or firing in game 4.
    first: int = 1  # The side that starts.
    handed: int | None = None  # A side that was given the turn out of order, and has yet to use it.
    resigned: frozenset[int] = frozenset()
    fleets: dict[int, Fleet] = field(default_factory=dict)
    manual: set[int] = field(default_factory=set)
    unready: frozenset[int] = frozenset()  # Their private seats have yet to say that they are done.
    battle: Battle | None = None
    targets: dict[int, int] = field(default_factory=dict)
    call: Order | None = None
    answers: list[Shot] = field(default_factory=list)
    taken_back: dict[int, int] = field(default_factory=dict)  # Each side's undone shots.
    # The scorebook sets these two, so that a save alone is enough to make the game's record.
    names: tuple[str, ...] | None = None
    practice: bool = False  # It began as a second try at the fleet of the day.
    # The room's, except while a private seat is acting. Only its `chosen` is saved.
    pending: PendingInput = field(default_factory=PendingInput)
    # The rest is not saved.
    seats_pending: dict[int, PendingInput] = field(default_factory=dict)
    seat: int | None = None  # The side whose private seat is acting, if it is not the room.
    dispute: tuple[int, list[Answer]] | None = None
    cursors: dict[int, Square] = field(default_factory=dict)
    is_shut_off: bool = False
    queued: Request | None = None  # A call that was made before the last one was answered.
    answered: Order | None = None  # The last call to be answered in full.
    answer_age: float = 0.0  # Seconds since then.
    rematch: bool = False
    offer: "State | None" = None  # A saved game that "yes" would continue.
    friend: Distant | None = None  # `distant.py` explains these two. Such a game is saved apart.
    wishes: list[Order | Request | Rules] = field(default_factory=list)

    def replay(self, moves: Iterable[Move] = ()) -> None:
        """Make the battle that follows from these moves, and from what the players agreed."""
        self.battle = Battle(self.rules, self.fleets, moves, self.first)
        self.pending.advised = None
        if self.handed in self.battle.standing:
            self.battle.hand_to(self.handed)
        for side in sorted(self.resigned):
            self.battle.resign(side)

    def chance(self, purpose: str) -> Random:
        """Chance that depends on nothing but the seed, so undoing or resuming rerolls nothing."""
        return Random(f"{self.seed} {purpose}")

    @property
    def phase(self) -> Phase:
        if not self.battle:
            return self.step
        if self.dispute:
            return Phase.DISPUTE
        if self.battle.over:
            return Phase.OVER
        return Phase.ANSWER if self.call else Phase.AIM

    @property
    def game(self) -> Battle:
        assert self.battle
        return self.battle

    @property
    def in_a_game(self) -> bool:
        return self.phase is not Phase.OVER and bool(self.battle or any(self.fleets.values()))

    @property
    def fleets_were_shown(self) -> bool:
        """The end of a game shows every fleet that the console knows."""
        return self.phase is Phase.OVER and bool(self.fleets)

    @property
    def humans(self) -> list[int]:
        return [side for side in self.rules.all_sides if side not in self.computers]

    @property
    def active(self) -> int:
        """The human side whose keypad, and whose questions, we are taking."""
        if not self.battle or self.rules.turn is Turn.FREE:
            return self.side
        for side in (self.battle.turn, self.call.at if self.call else None):
            if side in self.humans:
                return side
        return self.humans[0]

    @property
    def up(self) -> int:
        """Which of a crew shoots next. The moves decide, so an undo hands the turn back."""
        if not (self.crew and self.battle):
            return 0
        ours = [move.by in self.humans for move in self.battle.moves]
        pairs = pairwise([*ours, self.battle.turn in self.humans])
        turns = len(ours) if self.challenge.day else sum(now and not then for now, then in pairs)
        return turns % self.crew

    def target(self, side: int) -> int | None:
        enemies = self.game.enemies(side)
        if len(enemies) == 1:
            return enemies[0]
        return self.targets[side] if self.targets.get(side) in enemies else None

    @property
    def shared(self) -> bool:
        """Several people are listening, and the console knows their fleets."""
        return len(self.humans) > 1 and not self.companion

    @property
    def secret(self) -> bool:
        overheard = self.shared or self.options.silent_placement
        return self.phase in PROGRAMMING and overheard and not self.seat

    def pending_of(self, side: int) -> PendingInput:
        return self.seats_pending.get(side) or PendingInput()

    def hears_privately(self, side: int) -> bool:
        return self.options.private_device or side in self.options.private_sides

    @property
    def unarmed(self) -> list[int]:
        """The people who are still placing ships. Those who have only the room come first."""
        sides = sorted(self.humans, key=lambda side: side in self.options.private_sides)
        return [side for side in sides if side in self.unready or not self.has_whole_fleet(side)]

    def has_whole_fleet(self, side: int) -> bool:
        return len(self.fleets.get(side, ())) == len(self.rules.waters(side).ships)

    def turn_to(self, side: int) -> None:
        """Take up this side's programming wherever it has got to."""
        by_hand = side in self.manual and not self.has_whole_fleet(side)
        self.side, self.step = side, Phase.SHIP if by_hand else Phase.PATTERN

    @property
    def placing(self) -> Ship:
        unplaced = self.unplaced
        return next((ship for ship in unplaced if ship.name == self.pending.picked), unplaced[0])

    @property
    def unplaced(self) -> list[Ship]:
        fleet = self.fleets.get(self.side, {})
        return [ship for ship in self.rules.waters(self.side).ships if ship.name not in fleet]

    def is_on_a_board(self, side: int) -> bool:
        """Whether its owner answers each shot aloud."""
        return side not in self.fleets and not self.friend

    @property
    def waiting(self) -> Square | None:
        """The square whose owner is to answer. At a physical board, a call needs no "fire"."""
        if self.phase is Phase.ANSWER and self.call:
            return self.call.squares[len(self.answers)]
        aim, plain = self.pending.aim, self.pending.weapon is Weapon.SHELL and not self.rules.volley
        if self.phase is not Phase.AIM or not aim or aim.cursor or not plain or self.seat:
            return None
        at = self.target(self.active)
        fresh = at and self.is_on_a_board(at) and aim.square not in self.game.fired[at]
        return aim.square if fresh else None

    @property
    def entered(self) -> Square | None:
        return Square(*self.pending.entry[:2]) if len(self.pending.entry) >= 2 else None

    def clear_entry(self) -> None:
        pending = self.pending
        pending.entry, pending.tens = [], 0
        pending.aim = pending.lapsed = pending.fired = None

    def ask(self, ask: Ask, about: Request) -> News:
        return [replace(self.prompt(), ask=ask, about=about)]

    def refuse(self, why: Refusal, side: int | None = None, number: int | None = None) -> News:
        return [Note(why, side, number), self.prompt()]

    @property
    def _open_question(self) -> Ask | None:
        """One that is the whole table's, and not one seat's."""
        if self.offer:
            return Ask.CONTINUE
        if not (self.friend and self.friend.asks):
            return None
        return Ask.ALLOW_UNDO if self.friend.undo else Ask.OTHER_VERSION

    def prompt(self) -> Prompt:
        side, phase, friend = self.active, self.phase, (self.offer or self).friend
        prompt = Prompt(
            phase, self.rules, side, computers=self.computers, companion=self.companion,
            ask=self._open_question, secret=self.secret,
            is_shut_off=self.is_shut_off, entered=self.entered, friend=friend,
            in_a_game=self.in_a_game, challenge=self.challenge, crew=self.crew, up=self.up,
            elsewhere=side in self.options.private_sides and not self.seat,
            unready=side in self.unready and self.has_whole_fleet(side),
        )  # fmt: skip
        if phase is Phase.SHIP:
            ship = self.placing
            return replace(prompt, ship=ship, squares_left=ship.size - len(self.pending.chosen))
        if not self.battle:
            return prompt
        target, counted = self.target(side), self.rules.turn is Turn.AFLOAT
        counted |= self.rules.turn is Turn.FIXED and self.rules.fixed_shots(side) > 1
        size = self.battle.volley_size(target) if target else self.battle.shots_left
        call = self.call and replace(self.call, squares=self.call.squares[len(self.answers) :])
        return replace(
            prompt,
            target=target,
            squares_left=size - len(self.pending.chosen) if self.rules.volley else 0,
            shots_left=size if counted else None,
            entered=self.pending.aim.square if self.pending.aim else None,
            just_called=bool(
                self.pending.aim
                and not self.pending.aim.cursor
                and self.pending.aim.age < _JUST_CALLED
            ),
            weapon=self.pending.weapon,
            call=call,
            fired=frozenset(self.battle.fired[target] if target else ()),
            waiting=self.waiting,
            hinted=self.pending.hint is not None,
            last_shot=None if self.pending.hint or phase is Phase.OVER else self.pending.fired,
            winner=self.battle.winner,
            unsunk=tuple(
                len(self.rules.waters(each).ships) - len(self.battle.announced_sunk(each))
                for each in self.rules.all_sides
            ),
        )


def heading_of(key: int) -> Direction | None:
    return dict(enumerate(Direction, 1)).get(key)
