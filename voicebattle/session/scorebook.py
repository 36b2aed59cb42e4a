"""Keep each player's record in step with the games, and word it."""

from voicebattle.console.announcements import Corrected, Ended, News, Phase, Undone
from voicebattle.replies import messages
from voicebattle.replies.answers import board
from voicebattle.replies.cues import Cue, Say
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.storage.records import GameResult, Records


def _players(style: Style) -> dict[int, str]:
    """Each human side, and the name that its record is kept under."""
    prompt, humans = style.prompt, style.prompt.humans
    unnamed = (prompt.solo or prompt.phase in (Phase.GAME, Phase.PLAYERS)) and not style.names
    return {humans[0]: ""} if unnamed else {side: style.side(side) for side in humans}


class Scorebook:
    def __init__(self, records: Records) -> None:
        self._records = records

    def of_player(self, style: Style) -> list[GameResult]:
        """The record of the first person at the table."""
        return self._records.of(
            style.names[0] or style.side(style.prompt.humans[0]) if style.names else ""
        )

    def follow(
        self, game: str, news: News, style: Style, against: float | None = None
    ) -> list[Cue]:
        """Note a game's end, or its undoing. Returns what to say about the record."""
        if any(isinstance(each, Undone | Corrected) for each in news):
            self._records.remove(game)
        ended = next((each for each in news if isinstance(each, Ended)), None)
        if not ended:
            return []
        players, challenge = _players(style), style.prompt.challenge
        scores = [score for score in ended.scores if score.side in players]
        showings = [
            GameResult(
                players[s.side],
                "drawn" if not ended.winner else "won" if s.side == ended.winner else "lost",
                s.shots if ended.sunk else 0,  # A surrender is no quick win.
                challenge.mission, challenge.day, against, duel=against is None,
            )
            for s in scores
        ]  # fmt: skip
        self._records.add(game, showings)
        said = challenges.outcome(showings[0], self._records.of(showings[0].player))
        figures = [board.score(score, style, accuracy=True) for score in scores]
        if challenge.day or challenge.mission:
            return [*map(Say, [*figures * bool(challenge.day), *said])]
        tallies = map(self._tally, players.values())
        return [] if style.original else [*map(Say, [*figures, *tallies])]

    def records(self, style: Style) -> list[Cue]:
        return [
            Say(text)
            for name in _players(style).values()
            for text in (self._tally(name), *challenges.progress(self._records.of(name)))
        ]

    def _tally(self, name: str) -> str:
        games = [game for game in self._records.of(name) if not game.day]
        won, lost, drawn = (sum(g.result == r for g in games) for r in ("won", "lost", "drawn"))
        best = min((g.shots for g in games if g.result == "won" and g.shots), default=None)
        return messages.record(f"{name}'s" if name else "your", won, lost, drawn, best)
