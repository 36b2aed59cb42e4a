"""Examples from the vocabulary that Whisper is told were said just before, by prompt tag."""

# Naming each letter once matters most: without it, B is as likely to be written V or P. A second
# look gets other examples, so as to err differently.
_NATO = "Alpha 4. Charlie 7. Delta 5. Echo 6. Golf 8. Hotel 1. India 10. Juliet 3. Foxtrot 2."
PRIMING = {
    "menu": "Game 1. 2 players. Skill 3. Expert. 4. Companion. Play salvo. Back. 1 player.",
    "program": "Random. Undo. Back. Read pattern Bravo 2. "
    "H7. A10 enter. C3. F1 south. J5. B8 enter. E2. G6 east enter. D9. I4.",
    "aim": f"Fire. Hint. Undo. Row C. Fire at Bravo 9. {_NATO} "
    "H7. A10 fire. C3. F1. J5. B8. E2 fire. G6. D9. I4.",
    "table": "Miss. Hit, carrier. You sunk my battleship. Play on.",
    "weapons": "Sonar. Torpedo. Cross missile. Plus missile. Big missile. Row missile. "
    "Column missile. Aircraft.",
    "over": "Rematch. Debrief. New game. Quit. Score.",
    "question": "Yes. No.",
    "doubt": "Delta. Echo.",
    "dozing": "Stop listening. Start listening.",
}
PRIMING_AGAIN = PRIMING | {
    "program": f"{_NATO} A1. B2. C3. D4 enter. E5. F6. G7. H8 west. I9. J10. Bravo 2 enter. G3.",
    "aim": f"{_NATO} A1. B2. C3. D4 fire. E5. F6. G7. H8. I9. J10. "
    "Fire at Bravo 2. Bravo 7 enter. Fire. G3.",
}
# Among so many squares, a lone word seems unlikely to Whisper. This is for a look that expects one.
PRIMING_WORDS = (
    "Effects louder. Verbosity terse. Stereo. Mono on. Screen reader on. NATO off. "
    "NATO letters on. Pegs on. Push to talk off. Wake word on. View on. Keypad off. Banter off. "
    "Banter on. Phones on. Help settings. My ships. Read pattern. Hint. Score. Quit. Undo. Cancel. "
    "Repeat. Exit. Pause. Cease fire."
)
