### The fixed words of the phones' page, which the server puts into phones/page/index.html.
### What changes as play goes on is in phone.ftl.

page_title = voicebattle
page_needs_javascript = This console needs JavaScript. Turn it on in your browser’s settings.
page_offline = Not connected. Trying again: your seat is kept.
page_not_sent = Not connected, so that did nothing.

## The heading of each screen, until the phone has a seat

page_heading_code = Join the game
page_heading_sides = Choose your side
page_heading_waiting = Asking the room
page_heading_elsewhere = Open elsewhere
page_heading_off = Phones are off

## Joining

page_joining_code = Joining code
page_join = Join
page_does_it_talk = Does your phone talk?
page_use_earphones = Put in earphones before you go on, or the whole table will hear where your ships are. Keep your screen to yourself too.
page_your_name = Your name, if you like

## The console

page_skip_to_keys = Skip to the keys
page_yellow_keys = Yellow keys
page_enter = ENTER
page_fire = FIRE
page_command = Any command, in words
# The game must understand this example.
page_command_example = Where are my ships?
page_send = Send
page_news = Latest news

## Options

page_options = This phone
page_speak_answers = Speak my private answers. Use earphones.
page_show_news = Show the table’s news with my answers
page_leave = Give up this seat

## Names of parts of the page, which only a screen reader gives

page_sides = Sides
page_choices = Choices
page_latest_answer = Latest answer

## The whole page for a request that is refused. $status is its HTTP status code.

page_error = { $status ->
    [400] { $status }: Bad Request
    [403] { $status }: Forbidden
    [404] { $status }: Not Found
    [405] { $status }: Method Not Allowed
    [429] { $status }: Too Many Requests
   *[other] { $status }: Internal Server Error
}
