"""Files as people really save them."""

import pytest

SAVED_AS = {
    "clean": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "blank rows": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "capitals": lambda text: text.upper().encode(),
    "smart quotes": lambda text: (
        text.replace('= "', "= \u201c").replace('"\n', "\u201d\n").encode("cp1252")
    ),
}


@pytest.fixture(params=SAVED_AS)
def saved(request, tmp_path):
    def save(text):
        (tmp_path / "file").write_bytes(SAVED_AS[request.param](text))
        return tmp_path / "file"

    return save


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "file").write_text(text)
        return tmp_path / "file"

    return write
