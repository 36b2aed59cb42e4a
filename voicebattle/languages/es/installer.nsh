; What the Windows installer says. Its buttons and headings are NSIS's own, in TEXT_LANGUAGE.

!define TEXT_LANGUAGE Spanish
!define TEXT_WELCOME "voicebattle es la batalla naval, jugada con la voz. Se instalará solo para ti, y se conservarán tus partidas guardadas y tus ajustes.$\r$\n$\r$\nPulsa Intro para instalarlo."
!define TEXT_INSTALLING "Instalando voicebattle."
!define TEXT_STILL_RUNNING "voicebattle está abierto. Cierra su ventana y elige Reintentar."
!define TEXT_FINISHED "Para jugar, pulsa la tecla Windows, escribe voicebattle y pulsa Intro.$\r$\n$\r$\nPara jugar ahora, pulsa Intro."
!define TEXT_PLAY_NOW "&Jugar ahora"
!define TEXT_DOCTOR_SHORTCUT "Prueba de sonido e informe de voicebattle"
!define TEXT_CONFIRM_REMOVAL "Se desinstalará voicebattle. Tus partidas guardadas y tus ajustes se conservan."
!define TEXT_REMOVED "voicebattle se desinstaló. Tus partidas guardadas y tus ajustes se conservan."
