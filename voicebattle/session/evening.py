"""The evening's score, and who plays next when the winner stays on."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from itertools import groupby

from voicebattle.console.announcements import Phase
from voicebattle.console.state import State
from voicebattle.languages.language import line, noun
from voicebattle.languages.wording import reworded
from voicebattle.replies.names import side_name
from voicebattle.replies.style import Style

_ENDS_AFTER = 6 * 3600  # Seconds with no game finished. A game on standby runs for days.


class Evening:
    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.time
        self.winner_stays = False
        self._winners: dict[str, tuple[str, ...]] = {}  # By game. Nobody wins a draw.
        self._played: list[str] = []  # Whoever has waited longest comes first.
        self._latest = 0.0

    def _expire(self) -> None:
        if self._winners and self.clock() - self._latest > _ENDS_AFTER:
            self._winners, self._played, self.winner_stays = {}, [], False

    def follow(self, game: str, state: State, style: Style, *, ended: bool) -> None:
        """A game whose last shot is taken back stops counting."""
        self._expire()
        if state.battle and state.phase is not Phase.OVER:
            self._winners.pop(game, None)
        if ended and not state.challenge.day:
            self._winners[game], self._latest = _winners(state, style), self.clock()
            playing = [name for name in style.names[: style.prompt.people] if name]
            self._played = [*(name for name in self._played if name not in playing), *playing]

    def next_up(self, seated: Collection[str]) -> str:
        return next((name for name in self._played if name not in seated), "")

    def score(self) -> list[str]:
        self._expire()
        games = [list(map(reworded, winners)) for winners in self._winners.values()]
        wins = Counter(name for winners in games for name in winners)
        if not wins:
            return [line("evening_no_wins")]
        (most, leaders), *rest = (
            (count, [name for name, _ in group])
            for count, group in groupby(wins.most_common(), key=lambda pair: pair[1])
        )
        you = leaders == [noun("evening_you")]
        team = sum({*leaders} <= {*each} for each in games) == most
        figures = {"count": most, "games": len(games)}
        return [
            line("evening_leaders", names=leaders, you=you, team=team, **figures),
            *(line("evening_others", names=names, count=count) for count, names in rest),
        ]


def _winners(state: State, style: Style) -> tuple[str, ...]:
    if not (side := state.game.winner):
        return ()
    if state.friend and side == state.friend.side:
        return (style.side(side),)
    if side in state.computers:
        return (noun("evening_computer"),)
    if state.crew:
        return tuple(map(style.member, range(state.crew)))
    name = style.player(side)
    return (side_name(side, name) if name or state.humans[1:] else noun("evening_you"),)
