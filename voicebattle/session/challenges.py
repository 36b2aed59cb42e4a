"""Start missions, today's fleet, even matches and short games, and say how each came out.

Progress, streaks and strength are all worked out from the player's record, so nothing else is kept.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from voicebattle.console.announcements import Phase
from voicebattle.console.inputs import Do, Request
from voicebattle.console.state import State
from voicebattle.game.ai import even_match
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.challenges import DAILY_RULES, SHORT_RULES, Challenge, par_of
from voicebattle.game.rules import Rules, Turn
from voicebattle.languages.language import line, lines
from voicebattle.storage.record_format import GameResult
from voicebattle.understanding.meanings import Action, Control, Meaning

today: Callable[[], date] = date.today


@dataclass(frozen=True)
class Start:
    rules: Rules
    skill: Skill
    challenge: Challenge


def instead_of(meaning: Meaning, state: State) -> Meaning:
    """After a mission or an even match, the next game depends on how this one went."""
    again = isinstance(meaning, Request) and meaning.do in (Do.YES, Do.REMATCH)
    if not again or state.friend or state.phase is not Phase.OVER:
        return meaning
    if state.challenge.strength is not None:
        return Control(Action.EVEN_MATCH)
    if mission := state.challenge.mission:
        onward = meaning == Request(Do.YES) and state.game.winner in state.humans
        return Control(Action.CAMPAIGN, number=min(mission + onward, len(MISSIONS)))
    return Control(Action.DAILY) if state.challenge.day else meaning


def start(control: Control, state: State, record: list[GameResult]) -> Start | str:
    """The game to begin, or why there is none."""
    if state.in_a_game:
        return line("finish_first")
    if control.action is Action.DAILY:
        return Start(DAILY_RULES, Skill.EXPERT, Challenge(day=today().isoformat()))
    if control.action is Action.SHORT_GAME:
        return Start(SHORT_RULES, Skill.BEGINNER, Challenge(short=True))
    if control.action is Action.EVEN_MATCH:
        even = even_match.strength_for(
            even_match.Played(game.result == "won", game.shots, game.against)
            for game in record
            if not (game.day or game.short or game.duel or game.result == "drawn")
        )
        chosen = state.step is not Phase.GAME and not (state.challenge.day or state.challenge.short)
        suits = chosen and state.rules.turn is not Turn.FREE and state.rules.sides == 2
        rules = state.rules if suits else Rules()
        return Start(rules, even_match.nearest_skill(even), Challenge(strength=even))
    won = {game.mission for game in record if game.result == "won"}
    reached = next((number for number in MISSIONS if number not in won), None)
    if not (number := control.number or reached):
        return line("campaign_over")
    if number not in MISSIONS:
        return line("no_such_mission", count=len(MISSIONS))
    if reached and number > reached and number - 1 not in won and not _has_won(state, number - 1):
        return line("mission_locked", number=reached)
    return Start(MISSIONS[number].rules, MISSIONS[number].skill, Challenge(number))


def strength(state: State) -> float | None:
    """Of the computer, if it is a lone player's only opponent."""
    if state.rules.sides > 2 or not state.computers or state.friend:
        return None
    return float(state.skill) if state.challenge.strength is None else state.challenge.strength


def _has_won(state: State, mission: int) -> bool:
    """Just now, even if the winner has since given another name."""
    over = state.phase is Phase.OVER and state.challenge.mission == mission
    return over and state.game.winner in state.humans


def briefing(challenge: Challenge) -> list[str]:
    if (number := challenge.mission) in MISSIONS:
        title = line(f"title_of_mission_{number}")
        opening = line("mission", number=number, count=len(MISSIONS), title=title)
        return [opening, *lines(f"briefing_of_mission_{number}")]
    if day := challenge.day:
        name = "daily" if day == today().isoformat() else "daily_of_another_day"
        return [line(name, par=par_of(day))]
    if challenge.short:
        return lines("short_game")
    return [] if challenge.strength is None else [line("even_match")]


def _scores(record: list[GameResult]) -> dict[str, int]:
    """By day. Records from before version 3 do not mark practice, so the first win is taken."""
    won = (game for game in reversed(record) if game.day and game.result == "won")
    return {game.day: game.shots for game in won if not game.practice}


def only_practice(day: str, record: list[GameResult]) -> str:
    score = _scores(record).get(day)
    return line("daily_again", shots=score) if score else line("daily_tried")


def streak(day: str, record: list[GameResult]) -> int:
    """The days in a row, up to this one, whose fleets were sunk at the first try."""
    days, count = _scores(record), 0
    while count < date.fromisoformat(day).toordinal() and (
        (date.fromisoformat(day) - timedelta(count)).isoformat() in days
    ):
        count += 1
    return count


def outcome(game: GameResult, record: list[GameResult]) -> list[str]:
    """`record` has this game in it."""
    if game.result != "won":
        return []
    if game.mission:
        whole = {each.mission for each in record if each.result == "won"} >= MISSIONS.keys()
        last = whole and game.mission == len(MISSIONS)
        return [line("campaign_won" if last else "mission_won", number=game.mission)]
    if not game.day:
        return []
    if game.practice:
        score = _scores(record).get(game.day)
        return [line("daily_practice", shots=score) if score else line("daily_unscored")]
    over, days = game.shots - par_of(game.day), streak(game.day, record)
    name = "daily_over" if over > 0 else "daily_under" if over else "daily_level"
    return [
        line(name, count=abs(over)),
        line("streak" if days > 1 else "streak_begun", count=days),
    ]


def _missions_won(record: list[GameResult]) -> set[int]:
    return {game.mission for game in record if game.mission and game.result == "won"}


def _present_streak(record: list[GameResult]) -> int:
    """It lasts until a whole day has been missed."""
    return max(streak((today() - timedelta(back)).isoformat(), record) for back in (0, 1))


def progress(record: list[GameResult]) -> list[str]:
    won, days = _missions_won(record), _present_streak(record)
    return [
        *([line("missions_won", number=len(won), count=len(MISSIONS))] if won else []),
        *([line("streak", count=days)] if days > 1 else []),
    ]


def answer(topic: str, challenge: Challenge, record: list[GameResult]) -> list[str]:
    """To a question about the streak, par, the missions or the objective."""
    if topic == "streak":
        days = _present_streak(record)
        return [line("streak" if days else "no_streak", count=days)]
    if topic == "par":
        day = challenge.day or today().isoformat()
        score = _scores(record).get(day)
        par = line("par", par=par_of(day), today=day == today().isoformat())
        return [par, *([line("par_score", shots=score)] if score else [])]
    if topic == "objective":
        return briefing(challenge)[:2] if challenge.mission else []
    won = _missions_won(record)
    if not (reached := next((number for number in MISSIONS if number not in won), None)):
        return [line("campaign_over")]
    title = line(f"title_of_mission_{reached}")
    return [
        line("missions_won", number=len(won), count=len(MISSIONS)),
        line("mission_to_win", number=reached, title=title),
    ]
