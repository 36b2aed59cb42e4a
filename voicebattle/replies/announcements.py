"""Turn each announcement into what the player hears."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from voicebattle.console import announcements as n
from voicebattle.console.friend_news import FriendNews
from voicebattle.console.inputs import Key
from voicebattle.game.ai.review import Reason
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies import (
    captains,
    earlier_moves,
    endings,
    friends,
    notes,
    pegs,
    prompt_cues,
    prompts,
    shots,
)
from voicebattle.replies.answers import board, fleets, one_rule, rules_explained, summaries
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.names import weapon_name
from voicebattle.replies.style import Style


def _say(texts: Iterable[str], role: Role = Role.PASSING) -> list[Cue]:
    return [Say(text, role) for text in texts]


def phrase(news: n.Announcement, style: Style) -> list[Cue]:
    match news:
        case n.Prompt() if style.brisk and style.effects and prompt_cues.can_stand_in(news):
            named = replace(style, just_named=bool(prompt_cues.up_next(news, style)))
            unspoken = (Say(text, spoken=False) for text in prompts.wording(news, named))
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
            text = line(
                "already_fired_at", square=style.square(mark.square), state=board.state_of(mark)
            )
            return [Play("refusal"), Say(text, Role.VITAL)]
        case n.Unanswered(square, later, by_computer):
            name = "unanswered_theirs" if by_computer else "unanswered"
            return [Say(line(name, first=style.square(square), second=style.squares(later)))]
        case n.Misplaced():
            return [Play("refusal"), *_say(notes.misplaced(news, style))]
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
            said = [fleets.score(score, style) for score in scores]
            recap = [line("last_shots"), *(earlier_moves.recalled(move, style) for move in last)]
            if last:
                return _say([*said, *recap])
            return _say([*said, *fleets.leader(scores, style)], Role.ANSWER)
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
            return _say(fleets.fleet(news, style), Role.PASSING if news.side else Role.ANSWER)
        case n.EnemyShip():
            return _say(fleets.enemy_ship(news, style), Role.ANSWER)
        case n.Recalled(moves):
            return _say((earlier_moves.recalled(move, style) for move in moves), Role.ANSWER)
        case n.Pegs(moves):
            said = [text for move in moves for text in pegs.instructions(move, style)]
            return _say(said or [line("no_pegs_needed")], Role.ANSWER)
        case n.Undone(moves):
            return _say(earlier_moves.undone(moves, style), Role.VITAL)
        case n.Corrected(move):
            return _say(earlier_moves.corrected(move, style), Role.VITAL)
        case n.Disputed(side, suspects):
            return [
                Play("question"),
                *_say(earlier_moves.disputed(side, suspects, style), Role.VITAL),
            ]
        case n.Stocks():
            return _say(fleets.stocks(news), Role.ANSWER)
        case n.Explained(rules, topic=topic) if topic:
            return _say(one_rule.answer(topic, rules, style))
        case n.Explained(rules, brief):
            more = [] if brief else one_rule.all_of_them(rules, style)
            return _say(
                [rules_explained.title(rules), *more], Role.PASSING if brief else Role.ANSWER
            )
        case FriendNews():
            return friends.news(news, style)
        case n.Private(_, inner, aloud):
            # Sounds would tell the room something too, so a secret is words alone.
            words = [cue for cue in phrase(inner, style) if isinstance(cue, Say)]
            if aloud or not words:
                return [*words]
            # As one piece: the log counts sentences, and the room would hear 'Say "more"'.
            return [replace(words[0], text=" ".join(cue.text for cue in words), private=True)]
        case _:
            assert_never(news)


def _aimed(news: n.Aimed, style: Style) -> list[Cue]:
    square, mark = news.mark.square, news.mark
    tone = [style.sound("position", square)] if news.cursor else []
    if news.weapon is not Weapon.SHELL:
        name = "weapon_aimed_by_touch" if style.by_touch else "weapon_aimed"
        weapon, reach = weapon_name(news.weapon), style.span(news.reach)
        return [*tone, Say(line(name, kind=news.weapon, weapon=weapon, where=reach))]
    name = "aimed_at_fired" if mark.fired and not news.cursor else "aimed_at_known"
    name = "aimed" if mark.seen is n.Seen.UNTRIED else name
    text = line(name, square=style.square(square), state=board.state_of(mark))
    refereed = style.prompt.companion and not style.prompt.computers
    unsure = style.coach or style.full or style.for_a_child or style.quick_fire
    advise = (unsure or news.picked_for_them) and not (
        style.original or mark.fired or news.cursor or refereed
    )
    return [*tone, Say(text), *([Say(line("say_fire"))] if advise else [])]
