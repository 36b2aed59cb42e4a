"""Play by typed Spanish, and find the English in what comes back."""

import re
from functools import cache

from voicebattle.console.announcements import Phase
from voicebattle.language_check.faults import read
from voicebattle.language_check.fluent_files import messages_in
from voicebattle.languages.language import named

SOLO = ("juego uno", "un jugador", "nivel uno", "C ocho intro")
DUEL = ("dos jugadores", "C8 intro", "C8 intro")
# Words of the English files that are Spanish too, or that are the same in every language.
_SHARED = """ah alfa as bah base braille bravo decide del detector error es escape firewall flac
    grave ha has he internet javascript mac manual me mono natural no normal oh onnx original par
    python red regular runtime simple sonar terminal terror torpedo total tutorial use variable
    voicebattle vpn wav windows yo"""


def _words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@cache
def messages(code):
    folder = named(code).folder
    files = [path.relative_to(folder).as_posix() for path in folder.rglob("*.ftl")]
    return {each.name: each for each in messages_in({name: read(folder, name) for name in files})}


@cache
def _english():
    tables = (
        str(named("en").table(name)) for name in ("replies/captains", "keys", "errors/system")
    )
    texts = (text for each in messages("en").values() for text in each.wordings)
    return _words(" ".join([*texts, *tables])) - _words(_SHARED)


def english_in(text):
    """Any word of the English game's, apart from the way back and what is typed at a shell."""
    shell = r"--[\w-]+|voicebattle( [a-z]+)+(?=[.\n]| --|$)"
    return _words(re.sub(rf'{shell}|di "English"', " ", text)) & _english()


@cache
def _labels():
    english, spanish = messages("en"), messages("es")
    on_a_phone = (name for name, each in english.items() if "/phone" in each.source.name)
    return {english[name].wordings[0]: spanish[name].wordings[0] for name in on_a_phone} | {
        "Task Force 1": "Flota 1", "Advanced": "Avanzado", "Beginner": "Principiante",
        "1 player": "1 jugador", "Big missile": "Misil grande", "Patrol Boat": "Patrullera",
        "1 hit": "1 tocado", "C4: hit or miss?": "C4: ¿agua o tocado?", "rules": "reglas",
        "Your turn": "Te toca", "Your name": "Tu nombre", "Any command": "Cualquier orden",
        "How many hits?": "¿Cuántos tocados?",
    }  # fmt: skip


def on_a_spanish_phone(label):
    return _labels().get(label, label)


def next_line(game, rng):
    """From a player who can see every fleet, and who misses now and then."""
    prompt, state = game.seat.console.prompt(), game.state
    if prompt.phase is not Phase.AIM:
        menus = {Phase.PLAYERS: "un jugador", Phase.SKILL: "principiante"}
        return menus.get(prompt.phase, "al azar")
    at = prompt.target or state.game.enemies(prompt.side)[0]
    if prompt.target is None:
        return f"objetivo flota {at}"
    afloat = {square for squares in state.fleets[at].values() for square in squares}
    free = sorted(state.game.untried(at), key=lambda each: each not in afloat)
    count = state.game.volley_size(at) if state.rules.volley else 1
    squares = free[-count:] if rng.random() < 0.15 else free[:count]
    return f"{' '.join(map(str, squares))} fuego"


def play_to_the_end(game, rng, asking=()):
    """The questions are asked once the battle is under way."""
    asking = list(asking)
    for _ in range(200):
        if game.state.phase is Phase.OVER:
            return
        if game.shots()[3:]:
            game.say(*(asking.pop(0) for _ in asking[:8]))
        game.say(next_line(game, rng))
    raise AssertionError(game.screen.getvalue()[-500:])
