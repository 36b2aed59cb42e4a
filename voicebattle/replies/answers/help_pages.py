"""Spoken help. Words in double quotes are commands, and the tests hold them to the grammar."""

from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.game.rules import Announce
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies.answers import rules_explained
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.prompts import coaching
from voicebattle.settings.keymap import Keymap


def _listening(keys: Keymap) -> tuple[str, ...]:
    return (
        'Say "stop listening", and later "start listening".',
        'With "wake word on", I act only on commands that begin with the wake word.',
        line("talk_key", **keys.names),
        'Say "confirm always", "confirm when in doubt" or "confirm never".',
        'If I often mishear you, say "learn my voice". "Forget my voice" erases what I learnt.',
    )


TOPICS = {
    "questions": (
        'Ask in your own words. For example, "where are my hits" or "read the board".',
        'Ask "what\'s at B3", "around B3", "row C" or "column 4".',
        'For your own grid, ask "my row C", "my ships" or "my carrier".',
        'Ask "my hits", "ships left", "score" or "whose turn".',
        'Ask "last shot", "last 3 shots", "where can the carrier be" or "hint".',
        'Ask "my misses", "what is unexplored", "damage report" or "ship lengths".',
        'For a board, ask "which pegs" or "check my pegs".',
    ),
    "settings": (
        'Say "faster", "slower", "next voice", "louder" or "quieter".',
        'Say "effects louder", "effects quieter", "tunes off" or "mono on".',
        'Say "verbosity terse", "verbosity normal" or "verbosity full".',
        'Say "NATO on", "pegs on", "flash off", "shut off 10 minutes" or "no shut off".',
        line("help_style"),
        line("help_phones"),
        '"Settings" reads them all.',
    ),
    "listening": _listening(Keymap()),
    "keys": Keymap().help(),
    "weapons": rules_explained.WEAPONS,
}
_ALWAYS = (
    'At any time, say "repeat", "new game", "quit", "tutorial" or "learn sounds".',
    'Also "help questions", "help settings", "help listening" and "help keys".',
)
TUTORIAL = (
    "Each side hides five ships on a grid. Rows are letters, and columns are numbers.",
    'To shoot, say a square and "fire", such as "B3 fire". Sink every ship to win.',
    "I will coach you as far as your next shot.",
)
WELCOME = 'Speak or type, in your own words. If you are stuck, say "help".'
AFTER_FIRST_SHOT = 'That is how it goes. Say "hint" for advice, or "help" for more.'

_SOUNDS = (
    ("This is a key.", Play("key-3")),
    ("This is a missile.", Play("missile")),
    (line("sound_incoming"), Play("incoming")),
    (line("sound_splash"), Play("splash")),
    ("This is a hit.", Play("explosion")),
    ("This is a ship sinking.", Play("sinking")),
    (line("sound_your_turn"), Play("your-turn")),
    (line("sound_heartbeat"), Play("heartbeat")),
    (line("sound_drums"), Play("drums")),
    ("This means that I refused something.", Play("refusal")),
    ("This means that I have a question.", Play("question")),
    ("The top left square is high, and on your left.", Play("position", 0, 0)),
    ("The bottom right square is low, and on your right.", Play("position", 1, 1)),
    ("This is the edge of the grid.", Play("edge")),
    ("This is sonar, or aircraft.", Play("sonar")),
    ("This starts the battle.", Play("whoops")),
)


def on_topic(topic: str, keys: Keymap) -> tuple[str, ...]:
    """With the player's own keys."""
    return {**TOPICS, "listening": _listening(keys), "keys": keys.help()}[topic]


def sounds() -> list[Cue]:
    return [cue for text, sound in _SOUNDS for cue in (Say(text), sound)]


def _aiming(prompt: Prompt) -> list[str]:
    lines = [coaching(prompt)]
    if prompt.rules.volley:
        lines.append('Say "review", "remove B3" or "change B3 to D3" before you fire.')
    if prompt.rules.sides > 2:
        lines.append('Choose whom to shoot at with "target Task Force 3".')
    if prompt.rules.weapons:
        lines.append('Say "weapons" for your stock, or "help weapons".')
    lines.append('"No, D3" corrects an aim, "cancel" clears it, and "undo" takes back a shot.')
    lines.append('"Up", "down", "left" and "right" move the aim.')
    if prompt.companion:
        lines.append('Correct an answer like this: "B3 was a hit".')
    return [*lines, '"Wait" and "next" pace a run of shots.', TOPICS["questions"][0]]


def _answering(prompt: Prompt) -> list[str]:
    weapon = prompt.call.weapon if prompt.call else Weapon.SHELL
    if weapon.looks:
        return ['Say "contact", "contact, submarine" or "clear".']
    if prompt.rules.announce is Announce.TOTALS and weapon is Weapon.SHELL:
        return ['Say "no hits", "2 hits", or "2 hits, you sunk my carrier".']
    return [
        'Say "miss", "hit", "hit, carrier" or "you sunk my battleship".',
        'Correct an earlier answer like this: "I meant hit", or "B3 was a hit".',
        '"Cancel" withdraws a call, and "switch turns" hands the turn over.',
    ]


def for_prompt(prompt: Prompt) -> list[str]:
    if prompt.ask is Ask.WHICH_SHIP:
        return ['Name the ship that sank, such as "carrier", or say "cancel".']
    if prompt.ask in (Ask.WHOSE_GRID, Ask.WHICH_TARGET):
        return ['Name the side, such as "Task Force 2", or say "cancel".']
    if prompt.ask and prompt.ask is not Ask.UNANSWERED:
        return ['Say "yes" or "no".']
    if prompt.phase in (Phase.AIM, Phase.ANSWER):
        return [*(_answering if prompt.call or prompt.waiting else _aiming)(prompt), *_ALWAYS]
    lines = {
        Phase.GAME: (
            '"Game 1" is one shot a turn. In "game 2", shoot until you miss.',
            '"Game 3" gives a shot for each ship afloat. In "game 4", two players fire freely.',
            'Or say "quick game", "more games", or "companion" for a physical board.',
            line("challenges"),
        ),
        Phase.PLAYERS: ('Say "1 player" to face the computer, or "2 players". "Back" goes back.',),
        Phase.SKILL: (
            'Say "skill 1" for beginner, "skill 2" for intermediate, "skill 3" for expert.',
            line("help_even"),
        ),
        Phase.PATTERN: (
            'Say a pattern code from A1 to J10, such as "C8 enter". Or say "random".',
            'To place each ship yourself, say "by hand". "Back" goes back.',
            'To hear a pattern first, say "read pattern C8".',
        ),
        Phase.SHIP: (
            'Say each square of the ship, such as "D7 enter". They must join side to side.'
            if prompt.ship and prompt.ship.free
            else 'Say where the ship lies, such as "A1 across", or "the carrier at B2 going down".',
            'Then you can say "rotate it", or "move the carrier".',
            '"Undo" lifts the last ship, "my ships" reads them, and "random" places the rest.',
        ),
        Phase.DISPUTE: (
            'Check the squares that I named, then correct one like this: "B3 was a hit".',
            'If a ship was moved, say "play on". "Repeat" names the squares again.',
        ),
        Phase.OVER: (
            'Say "rematch", "how did I do", "score", "their ships" or "my record".',
            line("challenges"),
        ),
    }[prompt.phase]
    return [*lines, *_ALWAYS]
