"""The text in a file's bytes, as Notepad, TextEdit or a spreadsheet may have saved it."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from voicebattle.errors import BadInput
from voicebattle.languages.language import line
from voicebattle.languages.words import plain

INVISIBLE = "\ufeff\u200b\x1a"  # A byte-order mark, a zero-width space, and DOS's end of file.

_WESTERN = "cp1252"
# One name is too little to tell Windows's code pages apart, so the library is given only one.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", _WESTERN)
# Any byte beyond ASCII is some other letter in another code page. A dash between spaces is a dash.
_DIFFERS_BY_CODE_PAGE = re.compile(r"(?!(?<= )[\u2013\u2014] )[^\0-\x7f]")


@dataclass(frozen=True)
class TextFile:
    path: Path
    data: bytes
    encoding: str

    @classmethod
    def of(cls, path: Path, data: bytes) -> "TextFile":
        import chardet  # Imported late, so that a start with no files is quick.

        found = chardet.detect(
            data.replace(b"\x1a", b" "),
            max_bytes=len(data) + 1,
            include_encodings=_ENCODINGS,
            compat_names=False,
        )["encoding"]
        if not found or data.startswith(b"{\\rtf"):
            raise BadInput(line("file_not_plain_text", path=path))
        return cls(path, data, found)

    @property
    def text(self) -> str:
        """For reading: every line ends alike, and nothing invisible is left."""
        text = self.data.decode(self.encoding, "replace")
        return re.sub(r"\r\n?", "\n", re.sub(f"[{INVISIBLE}]", "", text))

    @property
    def exact_text(self) -> str:
        """For editing: `encoded` turns it back into the same bytes, even those that are no text."""
        return self.data.decode(self._exact_encoding, "surrogateescape")

    def encoded(self, text: str) -> bytes:
        return text.encode(self._exact_encoding, "surrogateescape")

    def can_hold(self, character: str) -> bool:
        return bool(character.encode(self._exact_encoding, "ignore"))

    @property
    def _exact_encoding(self) -> str:
        """One that takes a byte-order mark for a character, and adds none of its own."""
        marked = "utf-16-be" if self.data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
        exact = {"ascii": "utf-8", "utf-8-sig": "utf-8", "utf-16": marked}
        return exact.get(self.encoding, self.encoding)

    def doubt_about(self, part: str) -> str | None:
        """What to tell the player, if this part of the text may not be what they wrote."""
        about = {"path": self.path, "text": plain(part)[:80]}
        if self.encoding != _WESTERN:
            return line("file_has_broken_text", **about) if "\ufffd" in part else None
        return line("file_not_unicode", **about) if _DIFFERS_BY_CODE_PAGE.search(part) else None
