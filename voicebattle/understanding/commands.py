"""Everything that can be said, and where: the source of the parser and of both grammars.

A phrase is heard where the prompt has all of its tags; `context.py` says which those are. No
prompt has the tag "free", so no recogniser listens out for such a phrase. It is typed, or reached
from free words by way of `english/meanings.toml`.
"""

from voicebattle.console.inputs import Do, Key, Request
from voicebattle.game.moves import Result
from voicebattle.game.weapons import Weapon
from voicebattle.understanding.meanings import Action, Control, Meaning

LONGEST_VOLLEY = 12

_SQUARE = "{letter} {digit}"
_SQUARES = _SQUARE + " {letter:next} {digit}"
_SQUARES += " [{letter:next} {digit}" * (LONGEST_VOLLEY - 2) + "]" * (LONGEST_VOLLEY - 2)
_CALL = f"({_SQUARE}|{{digit}} {{letter}})"
_FOUR = _SQUARE + " [{letter:next} {digit}" * 3 + "]" * 3
_FIRE = "(fire|shoot)"
_WHAT = "(what's|what is)"
_WHO = "[{side}]"
_AT = "[at]"
_LINE = f"(row {{row}}|column {{number:column}}|[from] {_SQUARE})"

_ANSWERS = (
    ("([it's a] miss|missed|you missed)", Result.MISS),
    ("([it's a] hit|hit [on] [my|the] {ship}|you hit my {ship})", Result.HIT),
    ("([hit [and]] sunk [my|the] [{ship}]|{ship} sunk|you (sunk|sank) (it|my ship))", Result.SUNK),
    ("[hit] you (sunk|sank) my {ship}", Result.SUNK),
)
_CORRECTIONS = (
    ("was [a] miss", Result.MISS),
    ("(was [a] hit [[on] [my|the] {ship}]|was (my|the) {ship})", Result.HIT),
    ("(was sunk|(sunk|sank) (my|the) {ship}|was sunk {ship})", Result.SUNK),
)
_TOTAL = "{number:count} (hit|hits)"
_SANK = "[and] [you] (sunk|sank) [my] {ship} [[and] [my] {ship}]"
_WEAPONS = (
    ("[carrier] (cross|x) missile", Weapon.CROSS),
    ("[carrier] plus missile", Weapon.PLUS),
    ("(big|battleship) missile", Weapon.BLOCK),
    ("([destroyer] row missile|destroyer missile [across])", Weapon.ACROSS),
    ("([destroyer] column missile|destroyer missile down)", Weapon.DOWN),
    ("torpedo", Weapon.TORPEDO),
    ("sonar", Weapon.SONAR),
)
_SWITCHES = {
    "nato": "nato [letters]",
    "tunes": "(tunes|music)",
    "mono": "mono [sound]",
    "flash": "flash",
    "pegs": "(pegs|peg instructions)",
    "push_to_talk": "push to talk",
    "wake": "wake word",
    "silent_placement": "silent (placement|entry)",
    "view": "view",
    "keypad": "keypad",
    "banter": "banter",
}


def _set(name: str, value: bool | int | str | None = None) -> Control:
    return Control(Action.SET, name, value)


def _adjust(name: str, steps: int) -> Control:
    return Control(Action.ADJUST, name, steps)


def _both(template: str, do: Do, tags: str = "board") -> list[tuple[str, str, Meaning]]:
    """A question about the target grid, and the same about one's own."""
    own = f"{_WHO} {template} on my (ocean grid|own grid|grid|board|side)"
    return [
        (tags, f"{_WHO} {template} [on my target grid]", Request(do)),
        (tags, own, Request(do, own=True)),
    ]


PHRASES: list[tuple[str, str, Meaning]] = [
    # Answers to a question come first, since they win where the words are the same.
    ("doubt", "{row}", Control(Action.PICK)),
    ("doubt", "{number:column}", Control(Action.PICK)),
    ("doubt", "[the] first [one]", Control(Action.PICK, value=1)),
    ("doubt", "[the] second [one]", Control(Action.PICK, value=2)),
    ("doubt", "[the] third [one]", Control(Action.PICK, value=3)),
    ("offer", "continue", Request(Do.YES)),
    ("question", "(yeah|yep|correct|that's right)", Request(Do.YES)),
    ("question", "(nope|neither|wrong)", Request(Do.NO)),
    ("which-side", "{number:menu}", Request(Do.CHOOSE)),
    ("waiting", "(yeah|yep)", Request(Do.YES)),
    ("waiting", "nope", Request(Do.NO)),
    ("", "yes", Request(Do.YES)),
    ("", "no", Request(Do.NO)),
    ("", "cancel", Request(Do.CANCEL)),
    # Refusals are here so that they compete with the squares that they sound like.
    ("entry", "(never mind|forget it|scratch that)", Request(Do.CANCEL)),
    ("aim", f"((do not|don't) {_FIRE}|cease fire|hold [your] fire)", Request(Do.CANCEL)),
    ("entry", "(hold on|hang on|not yet)", Request(Do.HOLD)),
    ("", "[go] back", Request(Do.BACK)),
    ("", "(undo [that]|take that back)", Request(Do.UNDO)),
    ("", "new game", Request(Do.NEW_GAME)),
    ("", "quit [[the] game]", Request(Do.QUIT)),
    ("", "exit", Request(Do.QUIT)),
    ("battle", f"{_WHO} i give up", Request(Do.GIVE_UP)),
    ("free", "save", Control(Action.SAVE)),
    ("free", "save and quit", Control(Action.SAVE, value=True)),
    ("typed", "[press] on", Request(Do.KEY, then=Key.ON)),
    ("typed", "talk", Control(Action.TALK)),
    # Menus.
    ("start", "game [number] {number:menu} [enter]", Request(Do.GAME)),
    ("menu", "{number:menu} [enter]", Request(Do.CHOOSE)),
    (
        "set-up",
        "({number:menu} (player|players)|players {number:menu}) [enter]",
        Request(Do.PLAYERS),
    ),
    ("menu", "(skill [level] {number:menu}|[skill] {number:skill}) [enter]", Request(Do.SKILL)),
    ("start", "(play {name:version}|{name:version}) [enter]", Request(Do.VERSION)),
    ("start", "more games", Request(Do.MORE_GAMES)),
    ("start", "quick game", Request(Do.QUICK_GAME)),
    ("start", "([play [the]] campaign|next mission)", Control(Action.CAMPAIGN)),
    ("start", "[play] mission {number:menu}", Control(Action.CAMPAIGN)),
    ("start", "([play] today's fleet|daily challenge)", Control(Action.DAILY)),
    ("start", "[play an] even match", Control(Action.EVEN_MATCH)),
    ("menu", "companion [on]", Request(Do.COMPANION)),
    ("menu", "companion off", Request(Do.COMPANION, own=True)),
    ("menu many", "{number:menu} sides", Request(Do.SIDES)),
    ("menu", "computer plays {side}", Request(Do.COMPUTER_SEAT)),
    ("set-up", "equal rounds [on]", Request(Do.EQUAL_ROUNDS)),
    ("set-up", "equal rounds off", Request(Do.EQUAL_ROUNDS, own=True)),
    ("over", "(rematch|play again)", Request(Do.REMATCH)),
    ("free", "{side} goes first", Request(Do.STARTS)),
    ("free", "i go first", Request(Do.STARTS)),
    ("free", "the computer goes first", Request(Do.COMPUTER_STARTS)),
    ("free", "(switch turns|give {side} the turn)", Request(Do.HAND_OVER)),
    ("free", "forget our names", Control(Action.FORGET_NAMES)),
    # Programming.
    ("program", f"[[the] {{ship}} {_AT}] {_SQUARE} {{heading:lie}}", Request(Do.PLACE)),
    ("program", f"[[the] {{ship}} {_AT}] {_SQUARE} to {_SQUARE}", Request(Do.PLACE)),
    ("free", f"place [the {{ship}}] at {_SQUARE} [{{heading}}|to {_SQUARE}]", Request(Do.PLACE)),
    ("free", "place [the {ship}] {heading}", Request(Do.PLACE)),
    ("free", "place the {ship}", Request(Do.MOVE)),
    ("free", "move (it|the {ship}) [{heading} [{number:column}]]", Request(Do.MOVE)),
    ("free", f"move (it|the {{ship}}) to {_SQUARE} [{{heading}}|to {_SQUARE}]", Request(Do.MOVE)),
    ("free", "rotate (it|the {ship})", Request(Do.ROTATE)),
    ("free", "place (this ship|the {ship}) for me", Request(Do.RANDOM_SHIP)),
    ("free", "lift all my ships", Request(Do.CLEAR_FLEET)),
    ("program", f"{_WHO} [pattern] {_CALL} [{{heading}}]", Request(Do.CALL)),
    ("program", f"{_WHO} [pattern] {_CALL} [{{heading}}] enter", Request(Do.CALL, then=Key.ENTER)),
    ("program", f"no {_SQUARE} [{{heading}}]", Request(Do.CALL, replaces=True)),
    (
        "program",
        f"no {_SQUARE} [{{heading}}] enter",
        Request(Do.CALL, replaces=True, then=Key.ENTER),
    ),
    ("shape", f"{_SQUARES} [enter]", Request(Do.CALL)),
    ("entry", "{heading}", Request(Do.HEADING)),
    ("program", "{heading} enter", Request(Do.HEADING, then=Key.ENTER)),
    ("entry", "enter", Request(Do.KEY, then=Key.ENTER)),
    ("program", f"{_WHO} random [fleet] [enter]", Request(Do.RANDOM)),
    ("program", "(manual [enter]|by hand)", Request(Do.MANUAL)),
    ("program", "(use|private) cards", Request(Do.CARDS)),
    ("program", f"read pattern {_SQUARE}", Request(Do.READ_PATTERN)),
    # Firing.
    ("aim", f"{_WHO} [[aim] at] {_SQUARE}", Request(Do.CALL)),
    ("aim", "{digit} {letter}", Request(Do.CALL)),
    ("aim", f"{_WHO} {_AT} {_CALL} {_FIRE}", Request(Do.CALL, then=Key.FIRE)),
    ("aim", f"{_WHO} {_FIRE} [at|on] {_SQUARE}", Request(Do.CALL, then=Key.FIRE)),
    ("aim", f"{_SQUARE} enter", Request(Do.CALL, then=Key.ENTER)),
    (
        "aim many",
        f"({_SQUARE} {_FIRE} at {{side}}|{_FIRE} at {{side}} {_SQUARE})",
        Request(Do.CALL, then=Key.FIRE),
    ),
    ("aim", f"no {_SQUARE}", Request(Do.CALL, replaces=True)),
    ("aim", f"no {_SQUARE} {_FIRE}", Request(Do.CALL, replaces=True, then=Key.FIRE)),
    ("aim", f"{_WHO} {_FIRE}", Request(Do.KEY, then=Key.FIRE)),
    ("aim", f"{_FIRE} (now|here)", Request(Do.KEY, then=Key.FIRE, name="now")),
    ("aim", "(go|move) {heading} [{number:column}]", Request(Do.HEADING)),
    ("aim", "{heading} {number:column}", Request(Do.HEADING)),
    ("free", f"[{{number:column}}] {{heading}} of (that|{_SQUARE})", Request(Do.STEP)),
    ("free", "next to " + _SQUARE, Request(Do.STEP)),
    ("free", "[{number:column}] {heading} of my hit", Request(Do.STEP_FROM_HIT)),
    ("free", "follow the hits", Request(Do.FOLLOW_LINE)),
    ("free", "the other end", Request(Do.OTHER_END)),
    ("free", "any square", Request(Do.ANY_SQUARE)),
    ("free", "take the hint", Request(Do.TAKE_HINT)),
    ("free", f"i meant {_SQUARE}", Request(Do.INSTEAD)),
    ("free", f"i meant {_SQUARE} fire", Request(Do.INSTEAD, then=Key.FIRE)),
    ("aim many", "target {side}", Request(Do.NAME_SIDE)),
    ("battle", "{side}", Request(Do.NAME_SIDE)),
    ("aim volley", f"{_WHO} {_SQUARES}", Request(Do.CALL)),
    (
        "aim volley",
        f"{_WHO} ({_SQUARES} {_FIRE}|{_FIRE} {_AT} {_SQUARES})",
        Request(Do.CALL, then=Key.FIRE),
    ),
    ("aim volley", f"remove {_SQUARE}", Request(Do.REMOVE)),
    ("aim volley", f"change {_SQUARE} to {_SQUARE}", Request(Do.CHANGE)),
    *(
        (
            "aim weapons",
            f"[fire|use] {name} [{_AT} {_SQUARE} [{_FIRE}]]",
            Request(Do.WEAPON, weapon=weapon),
        )
        for name, weapon in _WEAPONS
    ),
    (
        "aim weapons",
        f"[fire] torpedo {_LINE} [{{heading}}] [{_FIRE}]",
        Request(Do.WEAPON, weapon=Weapon.TORPEDO),
    ),
    (
        "aim weapons",
        f"(aircraft|planes) [{_AT} {_FOUR} [{_FIRE}]]",
        Request(Do.WEAPON, weapon=Weapon.AIRCRAFT),
    ),
    ("aim weapons", _FOUR, Request(Do.CALL)),
    ("aim weapons", "(ordinary|normal) shot", Request(Do.WEAPON, weapon=Weapon.SHELL)),
    ("battle weapons", f"{_WHO} [my] weapons", Request(Do.WEAPONS)),
    # A physical board.
    *(
        phrase
        for words, result in _ANSWERS
        for phrase in (
            ("table", f"[{_SQUARE} [fire]] {words}", Request(Do.ANSWER, result=result)),
            ("table", f"{words} {_SQUARE}", Request(Do.ANSWER_AND_CALL, result=result)),
            (
                "table",
                f"{words} {_SQUARE} fire",
                Request(Do.ANSWER_AND_CALL, result=result, then=Key.FIRE),
            ),
        )
    ),
    *(
        ("table", f"[no|sorry|{{side}}] {_SQUARE} {words}", Request(Do.CORRECT, result=result))
        for words, result in _CORRECTIONS
    ),
    (
        "table",
        "[you (sunk|sank)] my (whole fleet|last ship)",
        Request(Do.FLEET_SUNK, result=Result.SUNK),
    ),
    ("table", "play on", Request(Do.PLAY_ON)),
    ("free", "i meant miss", Request(Do.AMEND, result=Result.MISS)),
    ("free", "i meant hit [{ship}]", Request(Do.AMEND, result=Result.HIT)),
    ("free", "i meant sunk [{ship}]", Request(Do.AMEND, result=Result.SUNK)),
    ("table totals", f"{_TOTAL} [[and] {{wake:misses}} (miss|misses)]", Request(Do.ANSWER)),
    ("table totals", f"{_TOTAL} {_SANK}", Request(Do.ANSWER, result=Result.SUNK)),
    ("table totals", "all (miss|missed|misses)", Request(Do.ANSWER, result=Result.MISS)),
    ("table totals", f"{_WHO} {_SQUARE} was {_TOTAL}", Request(Do.CORRECT)),
    ("table weapons", "(no contact|clear)", Request(Do.ANSWER, result=Result.MISS)),
    ("table weapons", "contact [{ship}]", Request(Do.ANSWER, result=Result.HIT)),
    # Questions.
    *_both(f"({_WHAT} [at|on|in]|check) {_SQUARE}", Do.SQUARE),
    ("board", f"{_WHO} [{_WHAT} at] my {_SQUARE}", Request(Do.SQUARE, own=True)),
    *_both(f"[{_WHAT} in|read] row {{row}}", Do.ROW),
    ("board", f"{_WHO} [read] my row {{row}}", Request(Do.ROW, own=True)),
    *_both(f"[{_WHAT} in|read] column {{number:column}}", Do.COLUMN),
    ("board", f"{_WHO} [read] my column {{number:column}}", Request(Do.COLUMN, own=True)),
    *_both(f"[{_WHAT}] around {_SQUARE}", Do.AROUND),
    ("board", f"{_WHO} [read|where are] my (ships|fleet|pattern)", Request(Do.FLEET, own=True)),
    ("program", "read (it|pattern|the pattern|back)", Request(Do.FLEET, own=True)),
    ("battle", "(their|enemy) (ships|fleet)", Request(Do.FLEET)),
    ("board", f"{_WHO} [where is|where's] my {{ship}}", Request(Do.SHIP, own=True)),
    ("board", "[the|their|enemy] {ship}", Request(Do.NAME_SHIP)),
    ("battle", f"{_WHO} where (can|could) the {{ship}} be", Request(Do.WHERE)),
    ("battle", "(where is|where's) (the|their) {ship}", Request(Do.WHERE)),
    ("battle", f"{_WHO} my hits", Request(Do.HITS)),
    ("battle", f"{_WHO} [what|which|how many] ships [are] left", Request(Do.SHIPS_LEFT)),
    ("battle", f"{_WHO} my ships left", Request(Do.SHIPS_LEFT, own=True)),
    ("battle", f"[{_WHAT} the] score", Request(Do.SCORE)),
    ("", "whose turn [is it]", Request(Do.TURN)),
    ("battle", "last (shot|{number:column} shots)", Request(Do.LAST_SHOTS)),
    ("battle", "my last (shot|{number:column} shots)", Request(Do.LAST_SHOTS, own=True)),
    ("battle", f"{_WHO} [give me a] hint", Request(Do.HINT)),
    ("hinted", "why [there|that square]", Request(Do.WHY)),
    ("over", f"{_WHO} (debrief|how did i do)", Request(Do.DEBRIEF)),
    ("board", "review [volley]", Request(Do.REVIEW)),
    ("battle", "([which|what] (peg|pegs)|where does the peg go)", Request(Do.PEGS)),
    ("battle", f"{_WHO} check my [target] pegs", Request(Do.CHECK_PEGS)),
    ("battle", f"{_WHO} check my (ocean|own) (pegs|grid)", Request(Do.CHECK_PEGS, own=True)),
    ("free", f"{_WHO} read the board", Request(Do.BOARD)),
    ("free", f"{_WHO} my misses", Request(Do.MISSES)),
    ("free", f"{_WHO} my shots", Request(Do.SHOTS)),
    ("free", "around my last shot", Request(Do.AROUND)),
    ("free", "their shots", Request(Do.THEIR_SHOTS)),
    ("free", f"{_WHO} {_WHAT} unexplored", Request(Do.UNEXPLORED)),
    ("free", f"{_WHO} damage report", Request(Do.DAMAGE)),
    ("free", f"{_WHO} what have i sunk", Request(Do.SUNK)),
    ("free", "(ship lengths|how long is the {ship})", Request(Do.LENGTHS)),
    ("free", "what level is this", Request(Do.LEVEL)),
    ("free", "how big is the grid", Request(Do.GRID)),
    ("free", "are you there", Request(Do.STATUS)),
    ("", "[what are the] rules", Request(Do.RULES)),
    ("start", "rules (of|for) {name:version}", Request(Do.RULES)),
    # The session.
    ("", "(help|what can i say)", Control(Action.HELP)),
    ("", "help {name:topic}", Control(Action.HELP)),
    ("", "(repeat [that]|say again)", Control(Action.REPEAT)),
    ("", "more", Control(Action.MORE)),
    ("", "wait", Control(Action.WAIT)),
    ("", "next", Control(Action.NEXT)),
    ("", "(continue|go on)", Control(Action.GO_ON)),
    ("", "(stop [talking]|be quiet)", Control(Action.HUSH)),
    ("", "(stop listening|pause)", Control(Action.SLEEP)),
    ("asleep", "start listening", Control(Action.LISTEN)),
    ("asleep", "push to talk off", _set("push_to_talk", False)),
    ("", "tutorial", Control(Action.TUTORIAL)),
    ("", "learn [the] sounds", Control(Action.LEARN_SOUNDS)),
    ("", "learn my voice", Control(Action.LEARN_VOICE)),
    ("", "forget my voice", Control(Action.FORGET_VOICE)),
    ("", "my record", Control(Action.RECORD)),
    (
        "",
        "(bring back [my|the] [last] game|bring it back|restore game)",
        Control(Action.BRING_BACK),
    ),
    ("", "settings", Control(Action.SETTINGS)),
    ("", "[speak|talk] faster", _adjust("rate", 1)),
    ("", "[speak|talk] slower", _adjust("rate", -1)),
    ("", "(speed|rate) {number:rate}", _set("rate")),
    ("", "(next|change) voice", Control(Action.NEXT_VOICE)),
    ("", "(phones on|joining code)", Control(Action.PHONES, value=True)),
    ("", "phones off", Control(Action.PHONES, value=False)),
    ("", "natural voice [on]", Control(Action.NATURAL_VOICE)),
    ("", "((system|usual) voice|natural voice off)", _set("natural_voice", False)),
    ("", "([speech|voice] louder|[speech] volume up)", _adjust("speech_volume", 1)),
    ("", "([speech|voice] (quieter|softer)|[speech] volume down)", _adjust("speech_volume", -1)),
    ("", "(effects louder|effects volume up)", _adjust("effects_volume", 1)),
    ("", "(effects (quieter|softer)|effects volume down)", _adjust("effects_volume", -1)),
    ("", "[speech] volume {number:percent}", _set("speech_volume")),
    ("", "effects volume {number:percent}", _set("effects_volume")),
    ("", "([verbosity] terse|say less)", _set("verbosity", "terse")),
    ("", "(verbosity normal|normal (verbosity|detail))", _set("verbosity", "normal")),
    ("", "(verbosity full|full (verbosity|detail))", _set("verbosity", "full")),
    ("", "(original style [on]|verbosity original)", _set("verbosity", "original")),
    ("", "((normal|modern) style|original style off)", _set("verbosity", "normal")),
    ("", "(confirm always|always confirm)", _set("confirm", "always")),
    ("", "confirm when in doubt", _set("confirm", "doubt")),
    ("", "(confirm never|never confirm)", _set("confirm", "never")),
    ("", "shut off [after] {number:minutes} (minute|minutes)", _set("shut_off")),
    ("", "(no shut off|never shut off|shut off (none|never))", _set("shut_off", 0)),
    ("", "stereo [sound]", _set("mono", False)),
    ("", "screen reader on", _set("screen_reader", "lines")),
    ("", "screen reader off", _set("screen_reader", "off")),
    *(("", f"{words} on", _set(name, True)) for name, words in _SWITCHES.items()),
    *(("", f"{words} off", _set(name, False)) for name, words in _SWITCHES.items()),
    *(("", _SWITCHES[name], _set(name, True)) for name in ("mono", "push_to_talk", "keypad")),
]
