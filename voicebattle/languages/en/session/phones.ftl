### What the room hears about phones. Words in double quotes are commands.

## Turning them on and off

phones_on = Phones are on. Join this computer's Wi-Fi, and scan the code on its screen.
# The address, and the code in the next message, are spelled out, with a comma after each character.
phones_type_address = Or type this address in a browser: { $address }.
phones_code = The joining code is: { $code }.
# The marks in an address such as 192.168.1.20:1989, as they are spoken.
phones_address_dot = dot
phones_address_colon = colon
phones_again = To hear that again, say "phones on".
# Shown beneath the QR code, and not spoken.
phones_printed = Address: { $url } Joining code: { $code }
phones_back = Phones are on again. For the address, say "phones on".
phones_off = Phones are off.
phones_off_sure = Turn phones off? Each would have to join again. Say yes or no.
phones_stay = Phones stay on.
# A minute after the invitation. $system is "win32" on Windows, and "darwin" on a Mac.
phones_none_arrived =
    No phone has reached me yet. It must be on the same Wi-Fi as this computer, not on a guest network, and with no VPN.
    { $system ->
        [win32] Windows's firewall may also be blocking this game. In Windows Security, choose Allow an app through firewall, and tick Python for private networks. That needs an administrator.
        [darwin] This Mac's firewall may also be blocking this game. In System Settings, under Network and Firewall, allow Python.
       *[other] This computer's firewall may also be blocking this game's port.
    }
    For the address, say "phones on".

## When the page cannot be served

phones_no_network = This computer is not on a home network, so phones cannot reach it. Connect it, and say "phones on".
# $why is the system's reason, such as that the address is in use.
phones_cannot_listen = I cannot serve phones at { $address }: { $why }. Choose another address with --phones-address.
phones_bad_address = The phones' address must be a host and a port, such as 192.168.1.20:1989.
phones_not_at_home = The phones' address must be this computer's own on a home network, such as 192.168.1.20:1989, or 127.0.0.1.

## Joining and leaving

phone_joined = { $side } has joined on a phone.
phone_back = { $side }'s phone is back.
phone_left = { $side }'s phone has left.
phone_asks_to_play = A phone asks to play { $side }, and would see that fleet. Allow it? Say yes or no.
phone_asks_to_take_over = A phone asks to take over from { $side }'s phone. Allow it? Say yes or no.
phone_stays_out = That phone stays out.
phone_gone = The phone that asked has gone, so there is nothing to allow.

## When the words that were heard may have come from a phone's screen reader

fire_by_voice = Fire at { $squares }? Say yes or no.
# For a secret entry, which must not be said back.
sure_by_voice = Was that entry meant for me? Say yes or no.

## Answers to "more" and "repeat", on a phone or in the room

no_more = There is no more.
nothing_to_repeat = Nothing has happened yet.
