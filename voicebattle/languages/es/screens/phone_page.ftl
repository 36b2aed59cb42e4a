### The fixed words of the phones' page. None can have a variable.

page_title = voicebattle
page_needs_javascript = Esta consola necesita JavaScript. Actívalo en los ajustes de tu navegador.
page_offline = Sin conexión. Reintentando…
page_not_sent = Sin conexión: eso no se envió.
page_back_online = Volvió la conexión.

## Each screen that has no seat

page_heading_connecting = Buscando el juego…
page_heading_code = Únete al juego
page_heading_sides = Elige tu bando
page_heading_waiting = Pidiendo permiso
page_heading_elsewhere = Abierto en otro lugar
page_heading_off = Teléfonos desactivados
page_heading_ended = El juego terminó
page_heading_lost = El juego no responde
page_lost = El juego terminó, o este teléfono salió de su wifi. Si el juego vuelve, esta página también.
page_joining_code = Código de acceso
page_join = Unirme
page_your_name = Tu nombre, si quieres
page_play_here = Jugar aquí

## The console

page_more = Más
page_close = Cerrar
page_ok = Aceptar
page_read_again = Volver a leer el mensaje
page_message = Mensaje
page_show = Mostrar
page_sides = Bandos
page_choices = Opciones
page_actions = Acciones

## Behind the More button

page_command = Cualquier orden, por escrito
page_command_example = ¿Dónde están mis barcos?
page_send = Enviar
page_yellow_keys = Teclas amarillas
page_enter = INTRO
page_fire = FUEGO
page_news = Últimas novedades
page_options = Este teléfono
page_speak_answers = Leer en voz alta mis respuestas privadas. Usa auriculares.
page_announce_all = Que mi lector de pantalla anuncie las jugadas de los demás
page_buzz = Vibrar con cada tocado
