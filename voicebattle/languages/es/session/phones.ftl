### What the room hears about phones. Words in double quotes are commands.

## Turning them on and off

phones_on = Teléfonos activados. Conéctate al wifi de este equipo y escanea el código de su pantalla.
phones_type_address = O escribe esta dirección en un navegador: { $address }.
phones_code = El código de acceso es: { $code }.
phones_address_dot = punto
phones_address_colon = dos puntos
phones_again = Para oírlo otra vez, di "código de acceso".
phones_printed = Dirección: { $url } Código de acceso: { $code }
phones_back = Los teléfonos vuelven a estar activados. Para oír la dirección, di "código de acceso".
phones_off = Teléfonos desactivados.
phones_off_sure = ¿Desactivo los teléfonos? Todos tendrían que volver a unirse. Di sí o no.
phones_stay = Los teléfonos siguen activados.
phones_none_arrived =
    Aún no se ha conectado ningún teléfono. Debe estar en el mismo wifi que este equipo, no en una red de invitados, y sin VPN.
    { $system ->
        [win32] También puede que el firewall de Windows bloquee el juego. En Seguridad de Windows, elige Permitir una aplicación a través del firewall, y marca Python para redes privadas. Hace falta ser administrador.
        [darwin] También puede que el firewall de este Mac bloquee el juego. En los ajustes del sistema, entra en Red y en Firewall, y permite Python.
       *[other] También puede que el cortafuegos de este equipo bloquee el puerto del juego.
    }
    Para oír la dirección, di "código de acceso".

## When the page cannot be served

phones_no_network = Este equipo no está en una red doméstica, así que los teléfonos no llegan a él. Conéctalo y di "activar teléfonos".
phones_cannot_listen = No puedo atender a los teléfonos en { $address }: { $why }. Elige otra dirección con --phones-address.
phones_bad_address = La dirección para los teléfonos debe tener equipo y puerto, como 192.168.1.20:1989.
phones_not_at_home = La dirección para los teléfonos debe ser la de este equipo en una red doméstica, como 192.168.1.20:1989, o bien 127.0.0.1.

## Joining and leaving

phone_joined = { CAPITAL($side_the) } se unió desde un teléfono.
phone_back = Volvió el teléfono { $side_of }.
phone_left = Se fue el teléfono { $side_of }.
phone_asks_to_play = Un teléfono pide jugar como { $side }, y vería esos barcos. ¿Lo permito? Di sí o no.
phone_asks_to_take_over = Un teléfono pide sustituir al { $side_of }. ¿Lo permito? Di sí o no.
phone_stays_out = Ese teléfono se queda fuera.
phone_gone = El teléfono que lo pidió ya se fue, así que no hay nada que permitir.

## When the words that were heard may have come from a phone's screen reader

fire_by_voice = ¿Disparo en { $squares }? Di sí o no.
sure_by_voice = ¿Eso era para mí? Di sí o no.

## Answers to "más" and "repite"

no_more = No hay más.
nothing_to_repeat = Aún no ha pasado nada.
