"""`voicebattle simulate`: play the computer against random fleets, and print figures as JSON."""

import json
import statistics
from argparse import Namespace

from voicebattle.cli import options
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import simulate


def run(args: Namespace) -> int:
    rules = options.rules_for(args)
    shots = simulate(rules, Skill(args.skill), args.games, args.seed)
    error = statistics.stdev(shots) / len(shots) ** 0.5 if shots[1:] else None
    asked = {"rules": rules.name, "skill": args.skill, "games": args.games, "seed": args.seed}
    found = {"mean": statistics.fmean(shots), "median": statistics.median(shots), "max": max(shots)}
    print(json.dumps(asked | found | {"standard_error": error and round(error, 3)}))
    return 0
