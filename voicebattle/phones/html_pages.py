"""Fill the phones' page, and the server's error pages, with the words of the language in play."""

from pathlib import Path

from tornado.template import Template

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game.grid import Direction, Square
from voicebattle.languages.language import current, line, per_language
from voicebattle.replies.names import direction_name

FOLDER = Path(__file__).with_name("page")
_ERROR = Template('<html lang="{{ lang }}"><title>{{ text }}</title><body>{{ text }}</body></html>')


@per_language
def index() -> bytes:
    directions = dict(enumerate(map(direction_name, Direction), 1))
    keys = [(n, Square(n, 1).letter, directions.get(n)) for n in range(1, YELLOW_KEYS + 1)]
    template = Template((FOLDER / "index.html").read_text(encoding="utf-8"))
    return template.generate(lang=current().code, line=line, yellow_keys=keys)


def error(status: int) -> bytes:
    return _ERROR.generate(lang=current().code, text=line("page_error", status=status))
