"""Simulated players in even matches and through the campaign, by typed words to a real session."""

import tempfile
from contextlib import closing
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean

from tests.support.dialogue import Dialogue
from tests.support.players import play_campaign, play_out

_PLAYERS = ("firing blindly", "beginner", "intermediate", "expert")
_GAMES, _FIRST = 30, 5


def _even_matches(strength, seed):
    """A newcomer's wins and losses, in order."""
    wins, rng = [], Random(seed)
    with tempfile.TemporaryDirectory() as home, closing(Dialogue(Path(home), seed=seed)) as game:
        for _ in range(_GAMES):
            game.say("even match", "random")
            play_out(game, strength, rng)
            wins.append(game.state.game.winner == 1)
    return wins


def _campaign(strength, seed):
    with tempfile.TemporaryDirectory() as home, closing(Dialogue(Path(home), seed=seed)) as game:
        return play_campaign(game, strength, Random(seed))


def run(report, args):
    count = 2 if args.quick else 20
    with Pool() as pool:
        report.heading(f"Even matches: {count} newcomers of each kind, {_GAMES} games each")
        for strength, name in enumerate(_PLAYERS):
            found = pool.starmap(
                _even_matches, ((strength, 100 * strength + n) for n in range(count))
            )
            report.figure(f"{name}: won", 100 * fmean(map(fmean, found)), "%", least=40, most=60)
            early = fmean(fmean(wins[:_FIRST]) for wins in found)
            report.figure(f"{name}: won of the first {_FIRST}", 100 * early, "%")
        report.heading(f"The campaign: mean tries at each mission, over {count // 2} players")
        for strength, name in list(enumerate(_PLAYERS))[1:]:
            found = pool.starmap(_campaign, ((strength, n) for n in range(count // 2)))
            tries = [fmean(each[mission] for each in found) for mission in found[0]]
            report.row(name, *(f"{each:.1f}" for each in tries), f"{sum(tries):.1f}")
