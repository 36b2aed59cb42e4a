"""Bring up every screen of the phones' page once, in one sitting. The table types to get there."""

from contextlib import closing

from tests.support.page import Page, served

_AFRESH = ("new game", "yes")
_PLAIN = {"color_scheme": "light", "forced_colors": "none", "contrast": "no-preference"}
LOOKS = (  # A size, the size of the text, and the browser's other settings.
    ((454, 320), "100%", {"color_scheme": "dark"}),
    ((390, 664), "200%", {}),
    ((1024, 768), "100%", {"forced_colors": "active", "contrast": "more"}),
    ((320, 454), "200%", {"color_scheme": "dark", "contrast": "more"}),
    ((844, 412), "200%", {"color_scheme": "dark", "forced_colors": "active"}),
)


def faults_in_other_looks(page, axe, looks=LOOKS):
    """In Chromium. The page is left as it was."""

    def look_with(size, text, settings):
        page.tab.page.emulate_media(**_PLAIN | settings)
        page.tab.run("(size) => { document.documentElement.style.fontSize = size; }", text)
        page.tab.resize(*size)

    before, found = page.tab.run("() => [innerWidth, innerHeight]"), []
    for look in looks:
        look_with(*look)
        faults = [*page.faults(may_scroll=look[1] != "100%"), *page.violations(axe)]
        found += [(look, fault) for fault in faults]
    look_with(before, "100%", {})
    return found


def tour(open_tab, home, size, own=str, **options):
    """Yields a name for each screen, and the page while it shows that screen."""
    with closing(open_tab(*size, **options)) as tab:
        with served(home, "play") as table:
            page = Page(tab, table.url, own)
            for part in (_joining, _menus, _placing, _battle, _real_board, _other_grids):
                for name in part(page, table):
                    yield name, page
        page.stands("The game has ended")
        yield "ended", page


def _joining(page, table):
    page.stands("Join the game")
    yield "code"
    table.type("quick game")
    page.fill("Joining code", table.code)
    page.tap("Join")
    page.until(lambda seen: seen.buttons == [page.own("Task Force 1")], "one side")
    yield "sides"
    page.fill("Your name", "Red")
    page.tap("Task Force 1")
    page.stands("Asking the room")
    yield "asking the room"
    table.type("yes", *_AFRESH)


def _menus(page, _):
    page.stands("What shall we play?")
    yield "first menu"
    for card in ("Campaign", "Games 1 to 4"):
        page.tap(card)
        yield card
        page.tap("Back")
    for card in ("More games", "Advanced", "1 player"):
        page.tap(card)
        yield card
    page.tap("Beginner")


def _placing(page, _):
    yield "first ship"
    for square in ("B2", "D2", "B7"):
        page.tap(square, "own")
    page.tap("Turn")
    yield "placing"
    page.tap("Shuffle")
    yield "all placed"
    page.tap("Ready")


def _battle(page, table):
    yield "first shot"
    page.tap("E5", "target")
    page.tap("Weapons")
    yield "weapons"
    page.tap("Big missile")
    yield "footprint"
    page.tap("FIRE")
    page.tap("Weapons")
    page.tap("Torpedo")
    page.tap("H3", "target")
    yield "torpedo"
    page.open("More")
    yield "more"
    page.open("Yellow keys")
    yield "yellow keys"
    page.open("Close")
    page.type("rules")
    yield "long answer"
    page.open("OK")
    page.open("More")
    page.tap("Give up this game")
    yield "question"
    page.tap("Yes")
    yield "lost"
    table.type("new game", "companion", "game one", "two players")


def _real_board(page, table):
    page.stands("Your turn")
    page.tap("B3", "target")
    page.tap("FIRE")
    yield "waiting for an answer"
    table.type("hit", "C4")
    page.stands("C4: hit or miss?")
    yield "answer"
    page.tap("Sunk")
    yield "dispute"
    page.tap("Change my answer")
    yield "change an answer"
    page.tap("Sunk")
    yield "which ship"
    page.tap("Close")
    table.type(*_AFRESH, "play salvo totals", "one player", "expert", "the computer goes first")
    page.stands("How many hits?")
    yield "total"
    page.tap("A ship sank")
    page.tap("Patrol Boat")
    yield "sinkings"
    for name in ("Patrol Boat", "Done", "1 hit"):
        page.tap(name)
    for square in ("A1", "B2", "C3"):
        page.tap(square, "target")
    yield "volley"
    table.type(*_AFRESH, "companion off")


def _other_grids(page, table):
    for version, name in (("islands", "islands"), ("huge", "large grid")):
        table.type(f"play {version}", "one player", "expert", "random")
        begun = page.own("Battle stations!")
        page.until(lambda seen, begun=begun: seen.mood == "aim" and begun in seen.message, version)
        page.tap("Hint")
        page.tap("FIRE")
        page.tap("Hint")
        yield name
        table.type(*_AFRESH)
        page.stands("What shall we play?")
    page.tap("Short game")
    yield "short game"
