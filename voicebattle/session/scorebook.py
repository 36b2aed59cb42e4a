"""Keep each player's record in step with the games, and word it."""

from collections.abc import Callable

from voicebattle.console.announcements import Corrected, Ended, News, Phase, Undone
from voicebattle.console.state import State
from voicebattle.languages.language import line
from voicebattle.replies.answers import fleets
from voicebattle.replies.cues import Cue, Say
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.storage.records import GameResult, Records


def _stored_name(side: int, style: Style) -> str:
    """For a player who gave no name, it is the same in every language."""
    is_host = side == style.prompt.humans[0]
    return style.player(side) or ("" if is_host and style.names else f"Task Force {side}")


def _players(style: Style) -> dict[int, str]:
    """Each human side, and the name that its record is kept under."""
    prompt, humans = style.prompt, style.prompt.humans
    unnamed = (prompt.solo or prompt.phase in (Phase.GAME, Phase.PLAYERS)) and not style.names
    return {humans[0]: ""} if unnamed else {side: _stored_name(side, style) for side in humans}


class Scorebook:
    def __init__(self, records: Records, names: Callable[[], tuple[str, ...]]) -> None:
        self._records, self._names = records, names

    def of_host(self) -> list[GameResult]:
        """The record of the first person at the table."""
        return self._records.of(next(iter(self._names()), ""))

    def label(self, state: State, news: News) -> None:
        state.names = self._names()

    def enter(self, game: str, state: State) -> bool:
        return True

    def briefing(self, state: State) -> list[Cue]:
        return [*map(Say, challenges.briefing(state.challenge, self.of_host()))]

    def reminder(self, game: str, state: State) -> list[Cue]:
        return self.briefing(state)[:1]

    def follow(self, game: str, state: State, news: News, style: Style) -> list[Cue]:
        """Note a game's end, or its undoing. Returns what to say about the record."""
        if any(isinstance(each, Undone | Corrected) for each in news):
            self._records.remove(game)
        ended = next((each for each in news if isinstance(each, Ended)), None)
        if not ended:
            return []
        players, challenge = _players(style), style.prompt.challenge
        against = challenges.strength(state)
        scores = [score for score in ended.scores if score.side in players]
        results = [
            GameResult(
                players[s.side],
                "drawn" if not ended.winner else "won" if s.side == ended.winner else "lost",
                s.shots if ended.sunk else 0,  # A surrender is no quick win.
                challenge.mission, challenge.day, against, duel=against is None,
            )
            for s in scores
        ]  # fmt: skip
        self._records.add(game, results)
        said = challenges.outcome(results[0], self._records.of(results[0].player))
        figures = [fleets.score(score, style, accuracy=True) for score in scores]
        if challenge.day or challenge.mission:
            return [*map(Say, [*figures * bool(challenge.day), *said])]
        tallies = (self._tally(name, style.side(side)) for side, name in players.items())
        return [] if style.original else [*map(Say, [*figures, *tallies])]

    def records(self, style: Style) -> list[Cue]:
        return [
            Say(text)
            for side, name in _players(style).items()
            for text in (
                self._tally(name, style.side(side)),
                *challenges.progress(self._records.of(name)),
            )
        ]

    def _tally(self, name: str, side: str) -> str:
        games = [game for game in self._records.of(name) if not game.day]
        won, lost, drawn = (sum(g.result == r for g in games) for r in ("won", "lost", "drawn"))
        best = min((g.shots for g in games if g.result == "won" and g.shots), default=None)
        tally = line("record", named=bool(name), side=side, won=won, lost=lost, drawn=drawn)
        return f"{tally} {line('best_win', shots=best)}" if best else tally
