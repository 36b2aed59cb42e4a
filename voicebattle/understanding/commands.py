"""Every command: its name, the prompts at which it is heard, and what it means.

The words of each are under the same name in the language's `understanding/commands.toml`. Where
two commands fit the same words, the one that is listed first here wins.

A command is heard where the prompt has all of its tags, which `context.py` works out. No prompt
has the tag "typed" or "free", so no recogniser listens for such a command. It is typed, or reached
from free words through the language's `understanding/meanings/`.
"""

import re
from dataclasses import dataclass

from voicebattle.console.inputs import RULE_TOPICS, Do, Key, Request
from voicebattle.game.moves import Result
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import Words, unaccented
from voicebattle.understanding.grammar import expand
from voicebattle.understanding.meanings import SMALL_TALK, Action, Control, Meaning

LONGEST_VOLLEY = 12

# Settings that are either on or off. Each has two commands, such as "nato_on" and "nato_off".
_SWITCHES = (
    "nato",
    "tunes",
    "mono",
    "flash",
    "pegs",
    "push_to_talk",
    "wake",
    "silent_placement",
    "view",
    "keypad",
    "banter",
)
# Topics of questions. Each has two commands, such as "yes_to_admit" and "no_to_admit".
OWN_ANSWERS = (
    "admit", "phones_off", "fetch_voice", "keep_record", "new_game", "quit", "give_up", "reveal",
    "refire", "fire_after_all", "send",
)  # fmt: skip


@dataclass(frozen=True)
class Command:
    tags: str  # With spaces between them.
    meaning: Meaning  # The slots of a template fill in the rest of its fields.
    always_heard: bool = False  # Even after "stop listening".


def _set(name: str, value: bool | int | str | None = None) -> Control:
    return Control(Action.SET, name, value)


def _adjust(name: str, steps: int) -> Control:
    return Control(Action.ADJUST, name, steps)


COMMANDS = {
    # Answers to a question. They come first, so that they win where the words are the same.
    "pick_row_or_column": Command("asked-doubt", Control(Action.PICK)),
    "pick_first": Command("choice", Control(Action.PICK, value=1)),
    "pick_second": Command("choice", Control(Action.PICK, value=2)),
    "pick_third": Command("choice", Control(Action.PICK, value=3)),
    "pick_last": Command("choice", Control(Action.PICK, value=-1)),
    "accept_offer": Command("offer", Request(Do.YES)),
    **{
        f"{do.name.lower()}_to_{topic}": Command(f"asked-{topic.replace('_', '-')}", Request(do))
        for topic in OWN_ANSWERS
        for do in (Do.YES, Do.NO)
    },
    "yes_to_a_question": Command("question", Request(Do.YES)),
    "no_to_a_question": Command("question", Request(Do.NO)),
    "choose_side": Command("which-side", Request(Do.CHOOSE)),
    "yes_to_a_call": Command("waiting", Request(Do.YES)),
    "no_to_a_call": Command("waiting", Request(Do.NO)),
    "yes": Command("", Request(Do.YES)),
    "no": Command("", Request(Do.NO)),
    "cancel": Command("", Request(Do.CANCEL)),
    # Refusals. They are listened for so that they compete with the squares that they sound like.
    "cancel_entry": Command("entry", Request(Do.CANCEL)),
    "do_not_fire": Command("aim", Request(Do.CANCEL)),
    "hold_on": Command("entry", Request(Do.HOLD)),
    # Going back, and leaving.
    "back": Command("", Request(Do.BACK)),
    "undo": Command("", Request(Do.UNDO)),
    "undo_shots": Command("battle", Request(Do.UNDO_SHOTS)),
    "undo_turns": Command("battle", Request(Do.UNDO_TURNS)),
    "undo_change": Command("free", Control(Action.UNDO_CHANGE)),
    "new_game": Command("", Request(Do.NEW_GAME)),
    "quit": Command("", Request(Do.QUIT)),
    "give_up": Command("battle", Request(Do.GIVE_UP)),
    "save": Command("free", Control(Action.SAVE)),
    "save_and_quit": Command("free", Control(Action.SAVE, value=True)),
    "language": Command("", Control(Action.LANGUAGE)),
    "on_key": Command("typed", Request(Do.KEY, then=Key.ON)),
    "talk_key": Command("typed", Control(Action.TALK)),
    # Menus.
    "game": Command("start", Request(Do.GAME)),
    "choose": Command("menu", Request(Do.CHOOSE)),
    "players": Command("set-up", Request(Do.PLAYERS)),
    "skill": Command("menu", Request(Do.SKILL)),
    "version": Command("start", Request(Do.VERSION)),
    "more_games": Command("start", Request(Do.MORE_GAMES)),
    "quick_game": Command("start", Request(Do.QUICK_GAME)),
    "campaign": Command("start", Control(Action.CAMPAIGN)),
    "daily_challenge": Command("start", Control(Action.DAILY)),
    "even_match": Command("start", Control(Action.EVEN_MATCH)),
    "short_game": Command("start", Control(Action.SHORT_GAME)),
    "age": Command("free", Control(Action.SHORT_GAME)),
    "team": Command("free", Request(Do.TEAM)),
    "no_team": Command("free", Request(Do.TEAM, own=True)),
    "winner_stays": Command("free", Control(Action.WINNER_STAYS, value=True)),
    "same_players": Command("over", Control(Action.WINNER_STAYS, value=False)),
    "companion_on": Command("menu", Request(Do.COMPANION)),
    "companion_off": Command("menu", Request(Do.COMPANION, own=True)),
    "sides": Command("menu many", Request(Do.SIDES)),
    "computer_seat": Command("menu", Request(Do.COMPUTER_SEAT)),
    "equal_rounds_on": Command("set-up", Request(Do.EQUAL_ROUNDS)),
    "equal_rounds_off": Command("set-up", Request(Do.EQUAL_ROUNDS, own=True)),
    "rematch": Command("over", Request(Do.REMATCH)),
    "side_goes_first": Command("free", Request(Do.STARTS)),
    "computer_goes_first": Command("free", Request(Do.COMPUTER_STARTS)),
    "hand_over": Command("free", Request(Do.HAND_OVER)),
    "out_of_turn": Command("free", Request(Do.HAND_OVER, own=True)),
    "forget_names": Command("free", Control(Action.FORGET_NAMES)),
    # A distant friend. `friend_words.py` has the sentences that hold a code, a message or a name.
    "invite_friend": Command("between", Control(Action.FRIEND, "invite")),
    "join_friend": Command("between", Control(Action.FRIEND, "join")),
    "play_friend": Command("between", Control(Action.FRIEND, "play")),
    "forget_friend": Command("between", Control(Action.FRIEND, "forget")),
    "list_friends": Command("between", Control(Action.FRIEND, "list")),
    "repeat_code": Command("friend", Control(Action.FRIEND, "repeat")),
    "spell_code": Command("friend", Control(Action.FRIEND, "spell")),
    "tell_friend": Command("friend", Control(Action.FRIEND, "tell")),
    "messages_on": Command("friend", _set("messages", True)),
    "messages_off": Command("friend", _set("messages", False)),
    **{
        f"{topic}_friend_freely": Command("free", Control(Action.FRIEND, topic))
        for topic in ("invite", "join", "play", "forget", "list")
    },
    # Placing a fleet.
    "place_ship": Command("program", Request(Do.PLACE)),
    "place_ship_freely": Command("free", Request(Do.PLACE)),
    "move_ship": Command("free", Request(Do.MOVE)),
    "rotate_ship": Command("free", Request(Do.ROTATE)),
    "place_ship_at_random": Command("free", Request(Do.RANDOM_SHIP)),
    "clear_fleet": Command("free", Request(Do.CLEAR_FLEET)),
    "shuffle": Command("free", Request(Do.SHUFFLE)),
    "region": Command("free", Request(Do.REGION)),
    "place_in_region": Command("free", Request(Do.REGION, own=True)),
    "placing_call": Command("program", Request(Do.CALL)),
    "placing_call_and_enter": Command("program", Request(Do.CALL, then=Key.ENTER)),
    "replace_placing_call": Command("program", Request(Do.CALL, replaces=True)),
    "replace_placing_call_and_enter": Command(
        "program", Request(Do.CALL, replaces=True, then=Key.ENTER)
    ),
    "free_shape": Command("shape", Request(Do.CALL)),
    "heading": Command("entry", Request(Do.HEADING)),
    "heading_and_enter": Command("program", Request(Do.HEADING, then=Key.ENTER)),
    "enter": Command("entry", Request(Do.KEY, then=Key.ENTER)),
    "random_fleet": Command("program", Request(Do.RANDOM)),
    "manual_fleet": Command("program", Request(Do.MANUAL)),
    "use_cards": Command("program", Request(Do.CARDS)),
    "read_pattern": Command("program", Request(Do.READ_PATTERN)),
    # Aiming and firing.
    "aim": Command("aim", Request(Do.CALL)),
    "aim_and_fire": Command("aim", Request(Do.CALL, then=Key.FIRE)),
    "aim_and_enter": Command("aim", Request(Do.CALL, then=Key.ENTER)),
    "fire_at_side": Command("aim many", Request(Do.CALL, then=Key.FIRE)),
    "replace_aim": Command("aim", Request(Do.CALL, replaces=True)),
    "replace_aim_and_fire": Command("aim", Request(Do.CALL, replaces=True, then=Key.FIRE)),
    "fire": Command("aim", Request(Do.KEY, then=Key.FIRE)),
    "fire_now": Command("aim", Request(Do.KEY, name="now", then=Key.FIRE)),
    "move_aim": Command("aim", Request(Do.HEADING)),
    "aim_beside": Command("free", Request(Do.STEP)),
    "aim_beside_hit": Command("free", Request(Do.STEP_FROM_HIT)),
    "follow_hits": Command("free", Request(Do.FOLLOW_LINE)),
    "other_end": Command("free", Request(Do.OTHER_END)),
    "any_square": Command("free", Request(Do.ANY_SQUARE)),
    "take_hint": Command("free", Request(Do.TAKE_HINT)),
    "aim_instead": Command("free", Request(Do.INSTEAD)),
    "fire_instead": Command("free", Request(Do.INSTEAD, then=Key.FIRE)),
    "target_side": Command("aim many", Request(Do.NAME_SIDE)),
    "name_side": Command("battle", Request(Do.NAME_SIDE)),
    "aim_volley": Command("aim volley", Request(Do.CALL)),
    "fire_volley": Command("aim volley", Request(Do.CALL, then=Key.FIRE)),
    "remove_from_volley": Command("aim volley", Request(Do.REMOVE)),
    "change_in_volley": Command("aim volley", Request(Do.CHANGE)),
    # Weapons.
    "cross_missile": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.CROSS)),
    "plus_missile": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.PLUS)),
    "big_missile": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.BLOCK)),
    "row_missile": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.ACROSS)),
    "column_missile": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.DOWN)),
    "torpedo": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.TORPEDO)),
    "sonar": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.SONAR)),
    "torpedo_along_line": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.TORPEDO)),
    "aircraft": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.AIRCRAFT)),
    "aircraft_squares": Command("aim weapons", Request(Do.CALL)),
    "ordinary_shot": Command("aim weapons", Request(Do.WEAPON, weapon=Weapon.SHELL)),
    "weapons_left": Command("battle weapons", Request(Do.WEAPONS)),
    # Answering a shot at a physical board.
    "miss": Command("table", Request(Do.ANSWER, result=Result.MISS)),
    "miss_and_call": Command("table", Request(Do.ANSWER_AND_CALL, result=Result.MISS)),
    "miss_and_fire": Command(
        "table", Request(Do.ANSWER_AND_CALL, result=Result.MISS, then=Key.FIRE)
    ),
    "hit": Command("table", Request(Do.ANSWER, result=Result.HIT)),
    "hit_and_call": Command("table", Request(Do.ANSWER_AND_CALL, result=Result.HIT)),
    "hit_and_fire": Command("table", Request(Do.ANSWER_AND_CALL, result=Result.HIT, then=Key.FIRE)),
    "sunk": Command("table", Request(Do.ANSWER, result=Result.SUNK)),
    "sunk_and_call": Command("table", Request(Do.ANSWER_AND_CALL, result=Result.SUNK)),
    "sunk_and_fire": Command(
        "table", Request(Do.ANSWER_AND_CALL, result=Result.SUNK, then=Key.FIRE)
    ),
    "sunk_ship": Command("table", Request(Do.ANSWER, result=Result.SUNK)),
    "sunk_ship_and_call": Command("table", Request(Do.ANSWER_AND_CALL, result=Result.SUNK)),
    "sunk_ship_and_fire": Command(
        "table", Request(Do.ANSWER_AND_CALL, result=Result.SUNK, then=Key.FIRE)
    ),
    "correct_to_miss": Command("table", Request(Do.CORRECT, result=Result.MISS)),
    "correct_to_hit": Command("table", Request(Do.CORRECT, result=Result.HIT)),
    "correct_to_sunk": Command("table", Request(Do.CORRECT, result=Result.SUNK)),
    "fleet_sunk": Command("table", Request(Do.FLEET_SUNK, result=Result.SUNK)),
    "play_on": Command("table", Request(Do.PLAY_ON)),
    "meant_miss": Command("free", Request(Do.AMEND, result=Result.MISS)),
    "meant_hit": Command("free", Request(Do.AMEND, result=Result.HIT)),
    "meant_sunk": Command("free", Request(Do.AMEND, result=Result.SUNK)),
    "total_hits": Command("table totals", Request(Do.ANSWER)),
    "total_hits_and_sunk": Command("table totals", Request(Do.ANSWER, result=Result.SUNK)),
    "all_missed": Command("table totals", Request(Do.ANSWER, result=Result.MISS)),
    "correct_total": Command("table totals", Request(Do.CORRECT)),
    "no_contact": Command("table weapons", Request(Do.ANSWER, result=Result.MISS)),
    "contact": Command("table weapons", Request(Do.ANSWER, result=Result.HIT)),
    # Questions.
    "square": Command("board", Request(Do.SQUARE)),
    "own_square": Command("board", Request(Do.SQUARE, own=True)),
    "row": Command("board", Request(Do.ROW)),
    "own_row": Command("board", Request(Do.ROW, own=True)),
    "column": Command("board", Request(Do.COLUMN)),
    "own_column": Command("board", Request(Do.COLUMN, own=True)),
    "around": Command("board", Request(Do.AROUND)),
    "own_around": Command("board", Request(Do.AROUND, own=True)),
    "own_fleet": Command("board", Request(Do.FLEET, own=True)),
    "read_back_fleet": Command("program", Request(Do.FLEET, own=True)),
    "enemy_fleet": Command("battle", Request(Do.FLEET)),
    "own_ship": Command("board", Request(Do.SHIP, own=True)),
    "name_ship": Command("board", Request(Do.NAME_SHIP)),
    "where_is_ship": Command("battle", Request(Do.WHERE)),
    "hits": Command("battle", Request(Do.HITS)),
    "ships_left": Command("battle", Request(Do.SHIPS_LEFT)),
    "own_ships_left": Command("battle", Request(Do.SHIPS_LEFT, own=True)),
    "score": Command("battle", Request(Do.SCORE)),
    "whose_turn": Command("", Request(Do.TURN)),
    "last_shots": Command("battle", Request(Do.LAST_SHOTS)),
    "own_last_shots": Command("battle", Request(Do.LAST_SHOTS, own=True)),
    "hint": Command("battle", Request(Do.HINT)),
    "why": Command("hinted", Request(Do.WHY)),
    "debrief": Command("over", Request(Do.DEBRIEF)),
    "review": Command("board", Request(Do.REVIEW)),
    "pegs": Command("battle", Request(Do.PEGS)),
    "check_pegs": Command("battle", Request(Do.CHECK_PEGS)),
    "check_own_pegs": Command("battle", Request(Do.CHECK_PEGS, own=True)),
    "read_board": Command("free", Request(Do.BOARD)),
    "misses": Command("free", Request(Do.MISSES)),
    "shots": Command("free", Request(Do.SHOTS)),
    "around_last_shot": Command("free", Request(Do.AROUND)),
    "their_shots": Command("free", Request(Do.THEIR_SHOTS)),
    "unexplored": Command("free", Request(Do.UNEXPLORED)),
    "damage": Command("free", Request(Do.DAMAGE)),
    "ships_sunk": Command("free", Request(Do.SUNK)),
    "ship_lengths": Command("free", Request(Do.LENGTHS)),
    "level": Command("free", Request(Do.LEVEL)),
    "grid_size": Command("free", Request(Do.GRID)),
    "status": Command("free", Request(Do.STATUS)),
    "rules": Command("", Request(Do.RULES)),
    "rules_of_version": Command("start", Request(Do.RULES)),
    **{f"rule_{topic}": Command("free", Request(Do.RULE, name=topic)) for topic in RULE_TOPICS},
    "rows": Command("free", Request(Do.ROWS)),
    "own_rows": Command("free", Request(Do.ROWS, own=True)),
    "room": Command("free", Request(Do.ROOM)),
    "fair_play": Command("over", Request(Do.FAIR_PLAY)),
    **{
        topic: Command("free", Control(Action.PROGRESS, topic))
        for topic in ("streak", "par", "missions", "objective")
    },
    "evening": Command("free", Control(Action.EVENING)),
    **{f"talk_{topic}": Command("free", Control(Action.SMALL_TALK, topic)) for topic in SMALL_TALK},
    # Help, speech and listening.
    "help": Command("", Control(Action.HELP)),
    "repeat": Command("", Control(Action.REPEAT)),
    "more": Command("", Control(Action.MORE)),
    "wait": Command("", Control(Action.WAIT)),
    "next": Command("", Control(Action.NEXT)),
    "go_on": Command("", Control(Action.GO_ON)),
    "stop_talking": Command("", Control(Action.HUSH)),
    "stop_listening": Command("", Control(Action.SLEEP)),
    "start_listening": Command("", Control(Action.LISTEN), always_heard=True),
    "leave_push_to_talk": Command("", _set("push_to_talk", False), always_heard=True),
    "tutorial": Command("", Control(Action.TUTORIAL)),
    "learn_sounds": Command("", Control(Action.LEARN_SOUNDS)),
    "learn_voice": Command("", Control(Action.LEARN_VOICE)),
    "forget_voice": Command("", Control(Action.FORGET_VOICE)),
    "record": Command("", Control(Action.RECORD)),
    "bring_back_game": Command("", Control(Action.BRING_BACK)),
    # Settings.
    "settings": Command("", Control(Action.SETTINGS)),
    "one_setting": Command("free", Control(Action.SETTINGS)),
    "faster": Command("", _adjust("rate", 1)),
    "slower": Command("", _adjust("rate", -1)),
    "rate": Command("", _set("rate")),
    "next_voice": Command("", Control(Action.NEXT_VOICE)),
    "phones_on": Command("", Control(Action.PHONES, value=True)),
    "phones_off": Command("", Control(Action.PHONES, value=False)),
    "natural_voice": Command("", Control(Action.NATURAL_VOICE)),
    "system_voice": Command("", _set("natural_voice", False)),
    "speech_louder": Command("", _adjust("speech_volume", 1)),
    "speech_quieter": Command("", _adjust("speech_volume", -1)),
    "effects_louder": Command("", _adjust("effects_volume", 1)),
    "effects_quieter": Command("", _adjust("effects_volume", -1)),
    "speech_volume": Command("", _set("speech_volume")),
    "effects_volume": Command("", _set("effects_volume")),
    **{
        f"any_{name}": Command("free", _set(name))
        for name in ("rate", "speech_volume", "effects_volume")
    },
    "verbosity_terse": Command("", _set("verbosity", "terse")),
    "verbosity_normal": Command("", _set("verbosity", "normal")),
    "verbosity_full": Command("", _set("verbosity", "full")),
    "original_style": Command("", _set("verbosity", "original")),
    "modern_style": Command("", _set("verbosity", "normal")),
    "confirm_always": Command("", _set("confirm", "always")),
    "confirm_in_doubt": Command("", _set("confirm", "doubt")),
    "confirm_never": Command("", _set("confirm", "never")),
    "shut_off_after": Command("", _set("shut_off")),
    "never_shut_off": Command("", _set("shut_off", 0)),
    "stereo": Command("", _set("mono", False)),
    "screen_reader_on": Command("", _set("screen_reader", "lines")),
    "screen_reader_off": Command("", _set("screen_reader", "off")),
    # Settings that are either on or off.
    **{f"{name}_on": Command("", _set(name, True)) for name in _SWITCHES},
    **{f"{name}_off": Command("", _set(name, False)) for name in _SWITCHES},
    "mono": Command("", _set("mono", True)),
    "push_to_talk": Command("", _set("push_to_talk", True)),
    # No recogniser listens for these, because the end of a call could pass for one.
    "quick_fire_on": Command("free", _set("quick_fire", True)),
    "quick_fire_off": Command("free", _set("quick_fire", False)),
    "keypad": Command("", _set("keypad", True)),
}


def _squares(least: int, most: int) -> str:
    another, optional = "{letter:next} {digit}", most - least
    return "%square%" + f" {another}" * (least - 1) + f" [{another}" * optional + "]" * optional


def written_out(template: str, fragments: dict[str, str]) -> str:
    """The template with each %fragment% replaced by its text."""
    runs = {"several_squares": _squares(2, LONGEST_VOLLEY), "up_to_four_squares": _squares(1, 4)}
    known = fragments | runs
    return re.sub(r"%(\w+)%", lambda name: written_out(known[name[1]], fragments), template)


@per_language
def phrasings() -> list[tuple[Command, str]]:
    """Each template of each command, in the order that settles ties."""
    data = table("understanding/commands")
    return [
        (command, unaccented(written_out(template, data["fragments"])))
        for name, command in COMMANDS.items()
        for template in data["commands"][name]
    ]


@per_language
def wordings(name: str) -> frozenset[Words]:
    """Every way to say a command that has no slots."""
    found = (expand(template) for command, template in phrasings() if command is COMMANDS[name])
    return frozenset().union(*found)


@per_language
def fire_words() -> frozenset[str]:
    """The last word of each way to say "fire"."""
    ways = written_out("%fire%", table("understanding/commands")["fragments"])
    return frozenset(words[-1] for words in expand(unaccented(ways)))
