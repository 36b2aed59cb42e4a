"""When two spellings of a name are one player's."""

import unicodedata

_PLAIN = str.maketrans("łøđħŧ\u0131\u2019", "lodhti'")  # Unicode does not take these apart.
# The letters whose marks writers often leave out, by the start of their Unicode names.
_ACCENTED = ("LATIN", "GREEK", "CYRILLIC SMALL LETTER IE")


def player_key(name: str) -> str:
    """The same for spellings that differ only in case, accents, spacing or encoding.

    In other scripts a mark is a vowel or makes another letter, so it stays. Voice profiles are
    filed under this key, so it must not change.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    kept: list[str] = []
    for each in unicodedata.normalize("NFD", folded):
        is_mark = kept and unicodedata.category(each) == "Mn"
        if not (is_mark and unicodedata.name(kept[-1], "").startswith(_ACCENTED)):
            kept.append(each)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).translate(_PLAIN).split())
