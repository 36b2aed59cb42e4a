"""The pages that `print` writes."""

import re
import resource

from tests.support.command import TEXT, run_installed
from tests.support.dialogue import SOLO
from voicebattle.storage import cards


def test_printed_pages_are_self_contained_and_braille_lines_fit(run, tmp_path):
    assert run("print", "--to", tmp_path, "--rules", "huge").returncode == 0
    pages = sorted(tmp_path.glob("*.html"))
    assert [page.stem for page in pages] == ["book", "card-1", "card-2", "commands", "grids"]
    for page in pages:
        assert not re.search(r"src=|href=|url\(|<script", page.read_text())
        assert max(map(len, page.with_suffix(".txt").read_text().splitlines())) <= 40
    assert "Code C8\nCarrier: D9 to H9\n" in (tmp_path / "book.txt").read_text()
    card = (tmp_path / "card-1.txt").read_text()
    said = run("play", *TEXT, "--cards", lines=[*SOLO, "my carrier"]).stdout.splitlines()[-1]
    assert f"Code C8\n{said.replace(',', ':').rstrip('.')}\n" in card
    run("print", "cards", "--to", tmp_path)
    assert (tmp_path / "card-1.txt").read_text() == card


def test_a_shuffle_that_the_disk_will_not_take_loses_nothing(home, tmp_path):
    run_installed("print", "cards", "--to", tmp_path / "pages")
    files = [*home.iterdir(), *(tmp_path / "pages").iterdir()]
    before = [path.read_bytes() for path in files]
    done = run_installed(
        "print", "cards", "--shuffle", "--to", tmp_path / "pages",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
    )  # fmt: skip
    assert done.returncode == 2 and "Nothing has been changed" in done.stderr
    assert [*home.iterdir(), *(tmp_path / "pages").iterdir()] == files
    assert [path.read_bytes() for path in files] == before
    old = cards.load(home)
    assert cards.shuffle(home) != old
    (home / "cards-previous.json").replace(home / "cards.json")
    assert cards.load(home) == old
