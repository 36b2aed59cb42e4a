; What the Windows installer says. Its buttons and headings are NSIS's own, in TEXT_LANGUAGE.
; $\r$\n begins a new line, and & marks the letter that works with Alt.

!define TEXT_LANGUAGE English
!define TEXT_WELCOME "voicebattle is Battleship, played by voice. This installs it for you alone, and keeps any saved games and settings.$\r$\n$\r$\nPress Enter to install it."
!define TEXT_INSTALLING "Installing voicebattle."
!define TEXT_STILL_RUNNING "voicebattle is running. Close its window, then choose Retry."
!define TEXT_FINISHED "To play, press the Windows key, type voicebattle, and press Enter.$\r$\n$\r$\nTo play now, press Enter."
!define TEXT_PLAY_NOW "&Play now"
!define TEXT_DOCTOR_SHORTCUT "Sound check and report for voicebattle"
!define TEXT_CONFIRM_REMOVAL "This removes voicebattle. Your saved games and settings are kept."
!define TEXT_REMOVED "voicebattle is removed. Your saved games and settings are kept."
