"""Keep each player's record in step with the games, and word it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from voicebattle.console import charts
from voicebattle.console.announcements import Corrected, Ended, News, Note, Notice, Phase
from voicebattle.console.state import State
from voicebattle.languages.language import line
from voicebattle.replies import endings
from voicebattle.replies.answers import fleets
from voicebattle.replies.cues import Cue, Say
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.storage.player_key import player_key
from voicebattle.storage.record_format import UNNAMED, Entry, GameResult, stand_in_name
from voicebattle.storage.records import Records


def _players(humans: Sequence[int], names: Sequence[str]) -> dict[int, str]:
    """Each human side, and the name that its record is kept under.

    The first is the host, unless several people are playing and none has given a name.
    """
    players = {side: stand_in_name(side) for side in humans}
    if len(humans) == 1 or any(names):
        players[humans[0]] = UNNAMED
    return players | {side: name for side, name in zip(humans, names, strict=False) if name}


def _results(
    state: State, players: dict[int, str], mates: Sequence[str], *, practice: bool
) -> tuple[GameResult, ...]:
    """`mates` share the one human side, and so its result."""
    battle, challenge, against = state.game, state.challenge, challenges.strength(state)
    any_sunk = {*battle.standing, *state.resigned} != set(state.rules.all_sides)
    return tuple(
        GameResult(
            name,
            "drawn" if not battle.winner else "won" if s.side == battle.winner else "lost",
            s.shots + s.taken_back if any_sunk else 0,  # A surrender is no quick win.
            challenge.mission, challenge.day, against, duel=against is None, practice=practice,
            short=challenge.short,
        )
        for s in charts.scores(state)
        if s.side in players
        for name in (players[s.side], *mates)
    )  # fmt: skip


def _is_a_try(state: State) -> bool:
    """The player has learnt something of the fleet of the day."""
    return bool(state.challenge.day and (state.game.moves or state.taken_back or state.game.over))


class Scorebook:
    def __init__(self, records: Records, names: Callable[[], tuple[str, ...]]) -> None:
        self._records, self._names = records, names

    @property
    def _host(self) -> str:
        return next(iter(self._names()), UNNAMED)

    def of_host(self) -> list[GameResult]:
        """The record of the first person at the table."""
        return self._records.of(self._host)

    def has_unnamed_record_for(self, name: str) -> bool:
        """There is an unnamed record, if only of an unfinished try, and this name has none."""
        if not player_key(name) or self._records.of(name):
            return False
        return any(
            each.tried_by == (UNNAMED,) or any(r.player == UNNAMED for r in each.results)
            for each in self._records.entries().values()
        )

    def give_unnamed_record_to(self, name: str) -> None:
        if player_key(name):
            self._records.hand_over(name)

    def label(self, state: State, news: News) -> None:
        """Before a game is saved, put into it what its entry in the records depends on."""
        state.names = self._names()
        if any(isinstance(each, Note) and each.kind is Notice.BATTLE_STATIONS for each in news):
            state.practice = self._is_practice("", state, [self._host])

    def enter(self, game: str, state: State) -> bool:
        """Make the game's entry, unless it has a result already. True if that is on the disk."""
        written = self._records.as_written(game)
        if not written.results:
            self._update(game, state, written)
        return self._records.is_stored(game)

    def follow(self, game: str, state: State, news: News) -> None:
        """After a game is saved, note its end or the undoing of that."""
        written = self._records.as_written(game)
        corrected = any(isinstance(each, Corrected) for each in news)
        if corrected or not (written.results and state.phase is Phase.OVER):
            self._update(game, state, written)

    def _update(self, game: str, state: State, written: Entry) -> None:
        names = self._names() if state.names is None else state.names
        players = _players(state.humans, names)
        # Only the host's tries at the fleet of the day are known.
        mates = [name for name in names[1 : state.crew] if name and not state.challenge.day]
        over, day, tried_by = state.phase is Phase.OVER, "", []
        if _is_a_try(state):
            day, player = state.challenge.day, players[state.humans[0]]
            if not (over or written.results) and player in written.tried_by:
                return
            tried_by = [*self._records.entries().get(game, written).tried_by, player]
        practice = over and self._is_practice(game, state, tried_by)
        results = _results(state, players, mates, practice=practice) if over else ()
        if results or day or written.results:
            self._records.put(game, Entry(results, day, tuple(dict.fromkeys(tried_by))))

    def _is_practice(self, game: str, state: State, names: Iterable[str]) -> bool:
        """It began as practice, or one of these names has tried its fleet in another game."""
        if not (day := state.challenge.day):
            return False
        keys = set(map(player_key, names))
        return state.practice or any(
            other != game and each.day == day and keys & set(map(player_key, each.tried_by))
            for other, each in self._records.entries().items()
        )

    def briefing(self, state: State) -> list[Cue]:
        """For a challenge that has just begun."""
        return [*map(Say, [*challenges.briefing(state.challenge), *self._warning("", state)])]

    def reminder(self, game: str, state: State) -> list[Cue]:
        """For one that is being continued."""
        warning = [] if state.phase is Phase.OVER else self._warning(game, state)
        return [*map(Say, [*challenges.briefing(state.challenge)[:1], *warning])]

    def _warning(self, game: str, state: State) -> list[str]:
        names = [self._host, *self._records.as_written(game).tried_by]
        if not self._is_practice(game, state, names):
            return []
        return [challenges.only_practice(state.challenge.day, self.of_host())]

    def ending(self, game: str, ended: Ended, style: Style) -> list[Cue]:
        players, challenge = _players(style.prompt.humans, style.names), style.prompt.challenge
        if challenge.short:
            return []
        scores = [score for score in ended.scores if score.side in players]
        figures = [fleets.score(score, style, final=True) for score in scores]
        counted = [endings.taken_back(score, style) for score in scores if score.taken_back]
        if challenge.day or challenge.mission:
            result = self._records.entries()[game].results[0]
            outcome = challenges.outcome(result, self._records.of(result.player))
            return [*map(Say, [*figures * bool(challenge.day), *counted, *outcome])]
        tallies = (self._tally(side, players, style) for side in players if not style.prompt.crew)
        return [] if style.original else [*map(Say, [*figures, *counted, *tallies])]

    def records(self, style: Style) -> list[Cue]:
        humans = style.prompt.humans
        if style.prompt.phase in (Phase.GAME, Phase.PLAYERS) and not style.names:
            humans = humans[:1]
        players = _players(humans, style.names)
        style = replace(style, prompt=replace(style.prompt, crew=0))  # The host's own record.
        return [
            Say(text)
            for side, name in players.items()
            for text in (
                self._tally(side, players, style),
                *challenges.progress(self._records.of(name)),
            )
        ]

    def _tally(self, side: int, players: dict[int, str], style: Style) -> str:
        games = [game for game in self._records.of(players[side]) if not game.day]
        won, lost, drawn = (sum(g.result == r for g in games) for r in ("won", "lost", "drawn"))
        wins = (game.shots for game in games if game.result == "won" and not game.short)
        best = min(filter(None, wins), default=None)
        named = any(players.values())
        tally = line("record", named=named, side=style.side(side), won=won, lost=lost, drawn=drawn)
        return f"{tally} {line('best_win', shots=best)}" if best else tally
