"""Cut a multilingual encoder's vocabulary down to one language, in the form that the game reads.

Most of such an encoder's weights are the pieces of other languages' words.
"""

from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_lowercase, digits

import torch
import wordfreq
from tokenizers import Tokenizer

from voicebattle.languages.language import current, rows
from voicebattle.languages.words import pieces, unaccented

_MARKS = {"[CLS]": "<s>", "[SEP]": "</s>", "[UNK]": "<unk>"}
_STARTS_A_WORD = "\N{LOWER ONE EIGHTH BLOCK}"
_COMMON_WORDS = 50_000


def _frequencies() -> Counter[str]:
    """The language at large and the game's own sentences count equally."""
    code = current().code
    common = wordfreq.top_n_list(code, _COMMON_WORDS)
    found = Counter({word: wordfreq.word_frequency(word, code) for word in common})
    text = (current().folder / "understanding/sentences.tsv").read_text("utf-8")
    ours = [word for row in rows(text) for word in wordfreq.tokenize(row.split("\t")[1], code)]
    found.update({word: count / len(ours) for word, count in Counter(ours).items()})
    return found


def cut(folder: Path, embeddings: torch.Tensor, size: int) -> tuple[str, torch.Tensor]:
    """A WordPiece vocabulary of this size, commonest first, and its embeddings.

    Pieces that differ only by an optional accent become one, each weighed by its use.
    """
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    uses: dict[str, Counter[int]] = defaultdict(Counter)
    for word, frequency in _frequencies().items():
        if pieces(word) != [unaccented(word)]:
            continue
        encoded = tokenizer.encode(word, add_special_tokens=False)
        for piece, number in zip(encoded.tokens, encoded.ids, strict=True):
            marked = piece[1:] if piece.startswith(_STARTS_A_WORD) else f"##{piece}"
            if marked:
                uses[unaccented(marked)][number] += frequency
    kept = {mark: Counter([tokenizer.token_to_id(theirs)]) for mark, theirs in _MARKS.items()}
    for letter in ascii_lowercase + digits:  # With these, any square can be spelt.
        for ours, theirs in ((letter, _STARTS_A_WORD + letter), (f"##{letter}", letter)):
            kept[ours] = uses.pop(ours, Counter([tokenizer.token_to_id(theirs)]))
    commonest = sorted(uses, key=lambda piece: -uses[piece].total())
    kept |= {piece: uses[piece] for piece in commonest[: size - len(kept)]}
    blended = [
        sum(embeddings[number] * use for number, use in each.items()) / each.total()
        for each in kept.values()
    ]
    return "\n".join(kept), torch.stack(blended)
