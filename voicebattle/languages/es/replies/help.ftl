### Spoken help. A page can end after any line. Words in double quotes are commands.

## For a newcomer

welcome = Habla o escribe con tus propias palabras. Si no sabes qué hacer, di "ayuda".
after_first_shot = Así se juega. Di "pista" si quieres un consejo, o "ayuda" para saber más.
tutorial =
    Cada bando esconde cinco barcos en un tablero. Las filas son letras, y las columnas, números.
    Para disparar, di una casilla y "fuego", como "B3 fuego". Hunde todos los barcos para ganar.
    Te guiaré hasta tu próximo disparo.

## Topics

ask_anything = Pregunta a tu manera. Por ejemplo, "mis aciertos" o "lee el tablero".
help_questions =
    { ask_anything }
    Di "qué hay en B3", "alrededor de B3", "fila C" o "columna 4".
    Para tu propio tablero, di "mi fila C", "mis barcos" o "mi portaaviones".
    Di "qué barcos quedan", "marcador" o "a quién le toca".
    Di "último disparo", "últimos 3 disparos", "dónde puede estar el portaaviones" o "pista".
    Di "mis fallos", "qué falta por explorar", "informe de daños" o "tamaños de los barcos".
    Con un tablero de verdad, di "qué clavijas" o "revisa mis clavijas".
help_settings =
    Di "más rápido", "más despacio", "otra voz", "más alto" o "más bajo".
    Di "sube los efectos", "baja los efectos", "sin música" o "sonido mono".
    Di "detalle breve", "detalle normal" o "detalle completo".
    Di "con alfabeto OTAN", "con clavijas", "sin destellos", "apagar en 10 minutos" o "no apagar nunca".
    Di "voz natural", "sin bromas", o "estilo original" para hablar como la consola de 1989.
    Para que cada jugador tenga una consola privada en su teléfono, di "activar teléfonos".
    Con "ajustes" te los leo todos.
help_listening =
    Di "deja de escuchar", y más tarde, "vuelve a escuchar".
    Si dices "activar palabra clave", solo obedezco las órdenes que empiezan con ella.
    Con "pulsar para hablar", pulsa { $talk } antes de cada orden.
    Di "confirmar siempre", "confirmar si hay dudas" o "no confirmar nunca".
    Si te entiendo mal a menudo, di "aprende mi voz". Con "olvida mi voz" borro lo aprendido.

## At each prompt

help_at_any_time =
    En cualquier momento, di "repite", "nueva partida", "salir", "tutorial" o "aprender los sonidos".
    También hay "ayuda de preguntas", "ayuda de ajustes", "ayuda de escucha" y "ayuda de teclas".
challenges = Si quieres un reto, di "campaña", "flota del día" o "partida igualada".
help_at_game =
    En el "juego 1" hay un disparo por turno. En el "juego 2" disparas hasta fallar.
    El "juego 3" da un disparo por cada barco a flote. En el "juego 4", dos jugadores disparan sin turnos.
    O di "partida rápida", "más juegos", o "árbitro" si tienes un tablero de verdad.
    Para los más pequeños, di "partida corta". Para jugar a distancia, di "invitar a un amigo" o "unirme a un amigo".
    { challenges }
help_at_players = Di "un jugador" para jugar contra la máquina, o "dos jugadores". Para volver, di "atrás".
help_at_skill =
    Di "nivel 1" para principiante, "nivel 2" para intermedio o "nivel 3" para experto.
    O di "partida igualada", y me adapto a tu nivel.
help_at_pattern =
    Di el código de una formación, de A1 hasta J10, como "C8 intro". O di "al azar".
    Para colocar tú cada barco, di "a mano". Para volver, di "atrás".
    Para oír antes una formación, di "lee la formación C8".
help_at_ship =
    { $free ->
        [yes] Di cada casilla del barco, como "D7 intro". Deben unirse por un lado.
       *[no] Di dónde va el barco, como "A1 horizontal", o "el portaaviones en B2 hacia abajo".
    }
    Después puedes decir "gíralo" o "mueve el portaaviones".
    Con "deshacer" quito el último, con "mis barcos" te los leo, y con "al azar" coloco el resto.
help_at_dispute =
    Revisa las casillas que nombré, y corrige una así: "B3 era tocado".
    Si se movió un barco, di "seguir jugando". Para oír las casillas otra vez, di "repite".
help_at_over =
    Di "revancha", "qué tal jugué", "marcador", "sus barcos" o "mi historial".
    { challenges }

## While aiming

help_volley = Antes de disparar puedes decir "repasar", "quita B3" o "cambia B3 por D3".
help_target = Elige a quién atacar así: "objetivo Flota 3".
help_stock = Di "armas" para saber cuáles tienes, o "ayuda de armas".
help_aim =
    Corrige la casilla con "no, D3", bórrala con "cancelar", y anula un disparo con "deshacer".
    Mueve la mira con "arriba", "abajo", "izquierda" y "derecha".
help_correct = Corrige una respuesta así: "B3 era tocado".
help_pace = Para oír los disparos de uno en uno, di "espera" y "siguiente".

## While a physical board owes an answer

help_answer_look = Di "contacto", "contacto, submarino" o "despejado".
help_answer_totals = Di "todo agua", "2 tocados", o "2 tocados y hundiste mi portaaviones".
help_answer_shot =
    Di "agua", "tocado", "tocado, portaaviones" o "hundiste mi acorazado".
    Corrige una respuesta anterior así: "quise decir tocado", o "B3 era tocado".
    Con "cancelar" retiras la jugada, y con "cambiar el turno" lo cedes.

## At a question

help_which_ship = Di qué barco se hundió, como "portaaviones", o di "cancelar".
help_which_side = Di el bando, como "Flota 2", o di "cancelar".
help_yes_or_no = Di "sí" o "no".

## Each is said just before its sound.

sound_key = Esto es una tecla.
sound_missile = Esto es un misil.
sound_incoming = Esto es un misil enemigo.
sound_splash = Esto es agua.
sound_explosion = Esto es tocado.
sound_sinking = Esto es un barco que se hunde.
sound_your_turn = Esto significa que te toca.
sound_heartbeat = Esto también, cuando te quedan pocos barcos.
sound_drums = Y esto, cuando al enemigo le queda uno.
sound_refusal = Esto significa que algo no se puede.
sound_question = Esto significa que tengo una pregunta.
sound_top_left = La esquina superior izquierda suena aguda, y a tu izquierda.
sound_bottom_right = La esquina inferior derecha suena grave, y a tu derecha.
sound_edge = Esto es el borde del tablero.
sound_sonar = Esto es el sonar, o los aviones.
sound_whoops = Con esto empieza la batalla.
