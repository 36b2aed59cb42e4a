### What the game itself answers, with no captain in play or with banter off.

plain_reply_boast = Así se habla. ¡Mucha suerte!
plain_reply_sulk = Una mala racha la tiene cualquiera. Un solo acierto lo cambia todo.
plain_reply_cheating = Yo juego limpio.
plain_reply_unfair = Siento que te parezca injusto. Si te entendí mal, di "deshacer".
plain_reply_bored = Para variar, di "nueva partida", y luego "partida corta" o "más juegos".
plain_reply_name = Soy el juego de la batalla naval. Anuncio las jugadas y llevo la cuenta.
plain_reply_robot = Soy un programa, y no hay ninguna persona escuchando.
plain_reply_joke = { $turn ->
    [0] ¿Qué le dice el mar al barco? ¡Ola!
    [1] ¿Qué hace un pez cuando se aburre? Nada.
   *[2] ¿Cuál es el último animal del mar? El del-fín.
}
plain_reply_praise = Gracias. Es un placer.
plain_reply_good_game = Gracias por jugar.
plain_reply_ouch = Lo siento por tu barco.
plain_reply_cheer = ¡Muy bien!
