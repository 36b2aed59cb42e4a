### The fixed words of the phones' page. It knows each by its name without `page_`, and none of them
### can have a variable. What changes as play goes on is in phone.ftl and phone_buttons.ftl.

page_title = voicebattle
page_needs_javascript = This console needs JavaScript. Turn it on in your browser’s settings.
page_offline = Not connected. Trying again…
page_not_sent = Not connected, so that did nothing.
page_back_online = Connected again.

## Each screen that has no seat

page_heading_connecting = Looking for the game…
page_heading_code = Join the game
page_heading_sides = Choose your side
page_heading_waiting = Asking the room
page_heading_elsewhere = Open elsewhere
page_heading_off = Phones are off
page_heading_ended = The game has ended
page_heading_lost = The game is gone
page_lost = The game has ended, or this phone has left its Wi-Fi. If the game comes back, so will this page.
page_joining_code = Joining code
page_join = Join
page_your_name = Your name, if you like
page_play_here = Play here

## The console

page_more = More
page_close = Close
page_ok = OK
# Shown in place of a message that is too long for its place, once that has been read.
page_read_again = Read the message again
page_message = Message
# The button that changes which grid is in front. The other grid's title follows it.
page_show = Show
# The names of groups of buttons, which only a screen reader gives.
page_sides = Sides
page_choices = Choices
page_actions = Actions

## Behind the More button

page_command = Any command, in words
# The game must understand this example.
page_command_example = Where are my ships?
page_send = Send
page_yellow_keys = Yellow keys
page_enter = ENTER
page_fire = FIRE
page_news = Latest news
page_options = This phone
page_speak_answers = Speak my private answers. Use earphones.
page_announce_all = Let my screen reader announce other players’ shots
page_buzz = Buzz on a hit
