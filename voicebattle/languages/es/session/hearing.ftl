room_too_loud = Hay mucha conversación alrededor, y puede que no te oiga. Acércate al micrófono, o baja el ruido. También puedes escribir, o jugar desde un teléfono.
