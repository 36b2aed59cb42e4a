"""Keep each player's record in step with the games, and word it."""

from voicebattle.console.news import Corrected, Ended, News, Phase, Undone
from voicebattle.language import messages
from voicebattle.language.cues import Cue, Say
from voicebattle.language.style import Style
from voicebattle.storage.records import Records, Showing


def _players(style: Style) -> dict[int, str]:
    """Each human side, and the name that its record is kept under."""
    prompt, humans = style.prompt, style.prompt.humans
    unnamed = (prompt.solo or prompt.phase in (Phase.GAME, Phase.PLAYERS)) and not style.names
    return {humans[0]: ""} if unnamed else {side: style.side(side) for side in humans}


class Scorebook:
    def __init__(self, records: Records) -> None:
        self._records = records

    def follow(self, game: str, news: News, style: Style) -> list[Cue]:
        """Note a game's end, or its undoing. Returns what to say about the record."""
        if any(isinstance(each, Undone | Corrected) for each in news):
            self._records.remove(game)
        ended = next((each for each in news if isinstance(each, Ended)), None)
        if not ended:
            return []
        players = _players(style)
        showings = [
            Showing(
                players[s.side],
                "drawn" if not ended.winner else "won" if s.side == ended.winner else "lost",
                s.shots if ended.sunk else 0,  # A surrender is no quick win.
            )
            for s in ended.scores
            if s.side in players
        ]
        self._records.add(game, showings)
        return self.records(style)

    def records(self, style: Style) -> list[Cue]:
        said: list[Cue] = []
        for name in _players(style).values():
            games = self._records.of(name)
            won, lost, drawn = (sum(g.result == r for g in games) for r in ("won", "lost", "drawn"))
            best = min((g.shots for g in games if g.result == "won" and g.shots), default=None)
            said.append(
                Say(messages.record(f"{name}'s" if name else "your", won, lost, drawn, best))
            )
        return said
