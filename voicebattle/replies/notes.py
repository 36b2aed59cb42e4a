"""The words of the console's short notices and refusals."""

from voicebattle.console.announcements import Note, Notice, Refusal
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import line, table
from voicebattle.replies.cues import Cue, Play, Role, Say
from voicebattle.replies.style import WEAPON_NAMES, Style, counted, in_parts, listed, sentence

_WORDS: dict[Notice | Refusal, str] = {
    Notice.OPENING: "Prepare for battle.",
    Notice.GAME: "Game {number}.",
    Notice.PLAYERS: "{players}.",
    Notice.SKILL: "{skill}.",
    Notice.SIDES: "{number} sides.",
    Notice.COMPUTER_SEAT: "The computer plays Task Force {side_number}.",
    Notice.EQUAL_ROUNDS: "Equal rounds {on}.",
    Notice.COMPANION: "Companion {on}.",
    Notice.OWN_BOARDS: "Set up your ships on your own board, and tell me nothing.",
    Notice.SECRET_OFFER: "For secrecy, type your fleet: nothing is shown. "
    'Or say "use cards", or "phones on".',
    Notice.CARDS: "Private cards. Say a code from your own card.",
    Notice.PLUS_TEN: "Plus {number}.",
    Notice.CODE: "Pattern {squares}.",
    Notice.NOT_IN_BOOKLET: 'Only C8 matches the original booklet, so say "my ships" to hear yours.',
    Notice.RANDOM: "Random fleet.",
    Notice.ENTERED: '{squares}{heading}. Say "enter".',
    Notice.ENTERED_SHIP: "{squares}. Which direction?",
    Notice.ENTERED_IN_SECRET: 'Now "enter".',
    Notice.NEEDS_HEADING: "Which direction?",
    Notice.PLACED_IN_SECRET: "Placed.",
    Notice.SQUARE_ADDED: "{squares}.",
    Notice.LIFTED: "{ships} lifted.",
    Notice.NO_ROOM_LEFT: 'That leaves no room for the rest of the fleet. Say "undo".',
    Notice.ARMED: "{side} armed.",
    Notice.BATTLE_STATIONS: "Man your battle stations!",
    Notice.CANCELLED: "Cancelled.",
    Notice.SHOOTER: "{side}, enter letter, number.",
    Notice.TARGET: "Target: {side}.",
    Notice.EDGE: "{edge} edge.",
    Notice.LOADED: "{squares}.",
    Notice.UNLOADED: "{squares} taken back.",
    Notice.VOLLEY: "Your volley: {squares}.",
    Notice.VOLLEY_EMPTY: "Nothing is aimed yet.",
    Notice.COMPUTERS_FIGHT_ON: "The computers fight on to the end.",
    Notice.OUT: "{side} is sunk, and out of the game.",
    Notice.LAST_ROUND: "{side} is sunk, but the round is played out.",
    Notice.WAIVED: "Playing on. I will not raise that again.",
    Notice.STILL_AIMED: "Still aimed at {squares}.",
    Notice.TURN: "It is {whose} turn.",
    Notice.HINT: "Try {squares}.",
    Notice.SHIPS_LEFT: "{has} {ship_count} left{ship_list}.",
    Notice.SINKINGS_UNTOLD: "Sinkings are not told in this game. {has} {holes} left to hit.",
    Notice.UNNAMED_SINKINGS: "{has} {ship_count} left, among {ships}. Not every sinking was named.",
    Notice.NO_SHOTS_YET: "No shots yet.",
    Notice.CONTINUING: "Continuing.",
    Notice.SET_ASIDE: 'To return to that game, say "bring back my game".',
    Notice.NO_REMATCH: 'Say "new game" or "quit" when you are ready.',
    Notice.SHUT_OFF_WARNING: "Shutting off in 30 seconds. Give any command or press a key to stay.",
    Notice.SHUT_OFF: 'Shut off. To wake me, say "start listening" or press a key.',
    Notice.AWAKE: "Listening.",
    Notice.GOODBYE: "Goodbye.",
    Refusal.NOT_NOW: 'That does not apply now. Say "help" to hear what does.',
    Refusal.NOTHING_ASKED: "There is no question to answer.",
    Refusal.NO_SUCH_CHOICE: "Choose from 1 to {number}.",
    Refusal.NO_SUCH_SIDE: "There is no such side in this game.",
    Refusal.NO_SUCH_SHIP: "That fleet has no such ship.",
    Refusal.NOT_YOUR_TURN: "It is {whose} turn.",
    Refusal.OFF_GRID: "That is off the grid, which runs from {corners}.",
    Refusal.NO_SUCH_CODE: "Pattern codes run from A1 to J10.",
    Refusal.NO_CARDS: "No private cards have been made. Run: voicebattle print cards.",
    Refusal.INCOMPLETE: "That entry is not complete, so it is cleared.",
    Refusal.TOO_MANY_SQUARES: "That is more squares than the ship has.",
    Refusal.NOT_A_HEADING: "That is not a direction it can take.",
    Refusal.DOES_NOT_FIT: "That does not fit.",
    Refusal.USE_ENTER: 'The battle has not begun. Finish an entry with "enter".',
    Refusal.USE_FIRE: 'To shoot, say "fire".',
    Refusal.NO_AIM: "No square is aimed at. Say a letter and a number first.",
    Refusal.ONE_AT_A_TIME: "One square at a time.",
    Refusal.VOLLEY_FULL: "No room for {squares}: the volley is full.",
    Refusal.IN_VOLLEY: "{squares} is already in the volley.",
    Refusal.NOT_IN_VOLLEY: "{squares} is not in the volley.",
    Refusal.NO_WEAPON: 'You have no {weapon}. Say "weapons" to hear what you have.',
    Refusal.NOTHING_IN_REACH: "Every square in reach has been fired at.",
    Refusal.AT_FIRST_MENU: "This is the first menu.",
    Refusal.NO_FLEET: "There is nothing to tell until the ships are placed.",
    Refusal.ON_YOUR_BOARD: "Your ships are on your own board: I do not know where.",
    Refusal.STILL_SECRET: "Where they are is secret until the end.",
    Refusal.NO_CALL: "No shot is waiting for an answer. Call a square first.",
    Refusal.NEVER_CALLED: "{squares} has not been called on that board.",
    Refusal.WRONG_ANSWER_KIND: 'That does not answer this shot. Say "help" to hear what does.',
    **{Notice[name.upper()]: text for name, text in table("lines")["notices"].items()},
    **{Refusal[name.upper()]: text for name, text in table("lines")["refusals"].items()},
}
_SOUNDS: dict[Notice | Refusal, str] = {
    Notice.OPENING: "anchors-aweigh",
    Notice.BATTLE_STATIONS: "whoops",
    Notice.SHUT_OFF_WARNING: "taps",
    Notice.EDGE: "edge",
}
_VITAL = {
    Notice.OUT,
    Notice.LAST_ROUND,
    Notice.NOT_IN_BOOKLET,
    Notice.WITHDRAWN,
    Notice.NOT_CALLED,
    Notice.GAVE_UP,
}
_TERSE_OMITS = {Notice.GAME, Notice.PLAYERS, Notice.SKILL}


def wording(note: Note, style: Style) -> list[Cue]:
    if note.kind is Notice.MORE_GAMES:
        names = [name.replace("-", " ") for name in VERSIONS]
        advice = 'Choose one like this: "play salvo". Or ask: "rules of salvo".'
        return [
            Say(text, Role.ANSWER)
            for text in (advice, *in_parts("There are", names, 5), line("challenges"))
        ]
    if (style.terse and note.kind in _TERSE_OMITS) or (
        style.original and note.kind is Notice.SECRET_OFFER
    ):
        return []
    side, number, rules = note.side or 1, int(note.number or 0), style.prompt.rules
    heading = note.heading.name.lower() if note.heading else ""
    tapped = table("phone")["notices"] if style.by_touch else {}
    text = tapped.get(note.kind.name.lower(), _WORDS[note.kind]).format(
        side=style.side(side),
        side_number=side,
        whose=style.whose(side),
        has="You have" if side == style.prompt.solo else f"{style.side(side)} has",
        number=number,
        on="on" if number else "off",
        players=counted(number, "player"),
        skill=Skill(number).name.lower() if note.kind in (Notice.SKILL, Notice.LEVEL) else "",
        holes=counted(number, "hole"),
        ship_count=counted(number, "ship"),
        square_count=counted(number, "square"),
        ships=listed(note.ships),
        ship_list=f": {listed(note.ships)}" if note.ships else "",
        squares=style.squares(note.squares),
        heading=f" {heading}" if heading else "",
        edge=heading,
        weapon=WEAPON_NAMES[note.weapon] if note.weapon else "",
        corners=" to ".join(style.square(rules.waters(1).squares[end]) for end in (0, -1)),
    )
    sound = "refusal" if isinstance(note.kind, Refusal) else _SOUNDS.get(note.kind)
    role = Role.VITAL if note.kind in _VITAL else Role.PASSING
    cues: list[Cue] = [*([Play(sound)] if sound else []), Say(sentence(text), role)]
    # Taps would take half of the 30 seconds, so there the words come first.
    return cues[::-1] if note.kind is Notice.SHUT_OFF_WARNING else cues
