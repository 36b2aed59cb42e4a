"""Simulated players, who play a dialogue to its end by typed words, from the evidence alone."""

import re
from collections import Counter

from voicebattle.console.announcements import Phase
from voicebattle.game import referee
from voicebattle.game.ai import even_match
from voicebattle.game.campaign import MISSIONS


def next_call(game, strength, rng):
    state = game.state
    at = state.target(state.active)
    count = state.game.volley_size(at) if state.rules.volley else 1
    squares = even_match.choose(strength, referee.evidence_on(state.game, at), count, [], rng)[1]
    return f"{' '.join(map(str, squares))} fire"


def play_out(game, strength, rng, after_each=lambda: None):
    """Returns the events of each reply. A strength is a skill, or 0 for one who fires blindly."""
    replies = []
    while game.state.phase is not Phase.OVER:
        game.say(next_call(game, strength, rng))
        assert game.of("shot", "square", latest=True), game.latest
        replies.append(game.latest)
        after_each()
    return replies


def spoken(events):
    return [e["text"] for e in events if e["event"] == "say" and e.get("spoken", True)]


def sentences(events):
    """Those of three words or more, with every square and number counted as the same."""
    parts = (part for text in spoken(events) for part in re.split(r"(?<=[.?!]) ", text))
    return {re.sub(r"\b[A-Z]?\d+\b", "#", part) for part in parts if part.count(" ") >= 2}


def winning_calls(game):
    """With the enemy's fleet in view."""
    unhit = (s for at in game.state.fleets[2].values() for s in at)
    return [f"{square} fire" for square in unhit if square not in game.state.game.fired[2]]


def missing_calls(game):
    ships = {square for at in game.state.fleets[2].values() for square in at}
    return [f"{square} fire" for square in game.state.game.untried(2) if square not in ships]


def win(game):
    return game.say(*winning_calls(game))


def play_campaign(game, strength, rng):
    """Says "yes" to each next mission, or another try. Returns the attempts that each one took."""
    attempts = Counter()
    game.say("campaign")
    while True:
        attempts[mission := game.state.challenge.mission] += 1
        assert attempts[mission] <= 50, f"Mission {mission} cannot be won."
        game.say("random")
        play_out(game, strength, rng)
        if mission == len(MISSIONS) and game.state.game.winner == 1:
            return attempts
        game.say("yes")
