"""Turn each announcement into what the player hears."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from voicebattle.console import announcements as n
from voicebattle.console.inputs import Key
from voicebattle.game.ai.review import Reason
from voicebattle.game.placing import Fault
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import phone_line
from voicebattle.replies import captains, endings, notes, prompt_cues, prompts, shots
from voicebattle.replies.answers import board, rules_explained, summaries
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.style import WEAPON_NAMES, Style, listed, sentence

_FAULTS = {
    Fault.OFF_GRID: "would run off the grid",
    Fault.OVERLAP: "would overlap the {other}",
    Fault.TOUCHING: "would touch the {other}",
    Fault.AGROUND: "would run aground on an island",
    Fault.AT_SEA: "must be on an island",
    Fault.APART: "must be in one piece, each square beside another",
}


def _say(texts: Iterable[str], role: Role = Role.PASSING) -> list[Cue]:
    return [Say(text, role) for text in texts]


def phrase(news: n.Announcement, style: Style) -> list[Cue]:
    match news:
        case n.Prompt() if style.brisk and style.effects and prompt_cues.can_stand_in(news):
            unspoken = (Say(text, spoken=False) for text in prompts.wording(news, style))
            return [*prompt_cues.stand_in(news, style), *unspoken]
        case n.Prompt():
            return _say(prompts.wording(news, style))
        case n.Note():
            return notes.wording(news, style)
        case n.Keyed(key):
            name = key.name.lower() if isinstance(key, Key) else key or "secret"
            return [Play(f"key-{name}")]
        case n.Aimed():
            return _aimed(news, style)
        case n.Repeated(mark):
            text = f"{style.square(mark.square)} was already fired at: {board.state_of(mark)}."
            return [Play("refusal"), Say(text, Role.VITAL)]
        case n.Misplaced():
            return [Play("refusal"), *_say(_misplaced(news, style))]
        case n.Fired():
            parts = [] if news.unwatched else shots.fired(news.move, news.answered, style)
            return [cue for part in parts for cue in part]
        case n.Ended():
            return endings.ended(news, style)
        case n.Remark():
            return [captains.wording(news, style.games_played)] if style.banter else []
        case n.Survivors():
            return [] if style.original else _say(endings.survivors(news, style))
        case n.Debrief():
            return _say(
                endings.debrief(news, style), Role.PASSING if style.prompt.solo else Role.ANSWER
            )
        case Reason():
            return [Say(endings.reason(news, style))]
        case n.Scores(scores, last):
            lines = [board.score(score, style) for score in scores]
            recap = ["The last shots.", *(shots.recalled(move, style) for move in last)]
            return _say([*lines, *recap]) if last else _say(lines, Role.ANSWER)
        case n.Charted(view=n.View.PEGS):
            return _say(board.peg_rows(news, style), Role.PAGE)
        case n.Charted(view) if view in summaries.VIEWS:
            return _say(summaries.wording(news, style), Role.ANSWER)
        case n.Summary(inside):
            cues = (cue for each in inside for cue in phrase(each, style))
            return _say((cue.text for cue in cues if isinstance(cue, Say)), Role.ANSWER)
        case n.Advice(prompt) if prompt.phase is n.Phase.PATTERN and not style.terse:
            return []  # That prompt says it.
        case n.Advice(prompt):
            prompted = prompts.wording(prompt, style)
            return _say(text for text in [prompts.advice(prompt)] if text not in prompted)
        case n.Charted():
            return _say(board.charted(news, style), Role.ANSWER)
        case n.FleetRead():
            return _say(board.fleet(news, style), Role.PASSING if news.side else Role.ANSWER)
        case n.EnemyShip():
            return _say(board.enemy_ship(news, style), Role.ANSWER)
        case n.Recalled(moves):
            return _say((shots.recalled(move, style) for move in moves), Role.ANSWER)
        case n.Pegs(moves):
            lines = [line for move in moves for line in shots.pegs(move, style)]
            return _say(lines or ["No pegs are needed."], Role.ANSWER)
        case n.Undone(moves):
            return _say(shots.undone(moves, style), Role.VITAL)
        case n.Corrected(move):
            text = f"Corrected on {style.whose(move.at)} grid: {shots.brief(move, style)}."
            return _say([text, *(shots.pegs(move, style) if style.pegs else ())], Role.VITAL)
        case n.Disputed(side, suspects):
            return [Play("question"), *_say(shots.disputed(side, suspects, style), Role.VITAL)]
        case n.Stocks():
            return _say(board.stocks(news), Role.ANSWER)
        case n.Explained(rules, brief):
            more = [] if brief else rules_explained.explanation(rules, style)
            return _say(
                [rules_explained.title(rules), *more], Role.PASSING if brief else Role.ANSWER
            )
        case n.Private(_, inner, aloud):
            # Sounds would tell the room something too, so a secret is words alone.
            said = [cue for cue in phrase(inner, style) if isinstance(cue, Say)]
            if aloud or not said:
                return [*said]
            # As one piece: the log counts sentences, and the room would hear 'Say "more"'.
            return [replace(said[0], text=" ".join(cue.text for cue in said), private=True)]
        case _:
            assert_never(news)


def _aimed(news: n.Aimed, style: Style) -> list[Cue]:
    square, mark = news.mark.square, news.mark
    tone = [style.sound("position", square)] if news.cursor else []
    if news.weapon is not Weapon.SHELL:
        verb = "runs" if news.weapon is Weapon.TORPEDO else "covers"
        verb = "look at" if news.weapon is Weapon.AIRCRAFT else verb
        reach = f"{WEAPON_NAMES[news.weapon]} {verb} {style.span(news.reach)}"
        reach = (
            phone_line("weapon_reach", reach=reach) if style.by_touch else f'{reach}. Say "fire".'
        )
        return [*tone, Say(sentence(reach))]
    text = style.square(square)
    if mark.seen is not n.Seen.UNTRIED:
        text += f", {'already ' if mark.fired and not news.cursor else ''}"
        text += ("fired at: " if mark.fired and not news.cursor else "") + board.state_of(mark)
    refereed = style.prompt.companion and not style.prompt.computers
    advise = (style.coach or style.full) and not (
        style.original or mark.fired or news.cursor or refereed
    )
    return [*tone, Say(f"{text}."), *([Say('Say "fire".')] if advise else [])]


def _misplaced(news: n.Misplaced, style: Style) -> list[str]:
    lines = [f"The {news.ship} {_FAULTS[news.fault].format(other=news.other)}."]
    if news.fits is not None:
        ways = listed((way.name.lower() for way in news.fits), "or")
        where = f"From {style.square(news.square)}"
        lines.append(f"{where}, it fits {ways}." if ways else f"{where}, no direction fits.")
    return lines
