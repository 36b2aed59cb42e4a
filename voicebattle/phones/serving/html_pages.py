"""The phones' page, its fixed words, and the server's error pages, in the language in play."""

import json
from pathlib import Path

from tornado.template import Template

from voicebattle.languages.language import current, line, per_language

FOLDER = Path(__file__).parents[1] / "page"
_ERROR = Template('<html lang="{{ lang }}"><title>{{ text }}</title><body>{{ text }}</body></html>')


@per_language
def words() -> dict[str, str]:
    """The page starts with these, and each view brings them again, in that phone's language."""
    file_of = current().file_of
    names = (name for name, path in file_of.items() if path == file_of["page_title"])
    keys = (name.removeprefix("page_") for name in names)
    return {"lang": current().code} | {key: line(f"page_{key}") for key in keys}


@per_language
def index() -> bytes:
    template = Template((FOLDER / "index.html").read_text(encoding="utf-8"))
    return template.generate(words=words(), words_as_json=json.dumps(words()))


def error(status: int) -> bytes:
    return _ERROR.generate(lang=current().code, text=line("phone_http_error", status=status))
