"""Choose a meaning for words that match no example, and judge whether they were for the game."""

from dataclasses import dataclass

from voicebattle.console.inputs import Do, Request
from voicebattle.understanding.free_words.examples import examples
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.meanings import is_call, squares_in
from voicebattle.understanding.stakes import Stakes

# A meaning's score is about 1 for one of its examples and 0 for nothing like them. These were set
# by the benchmark of phrases.
_LEAD = 1.5  # A guess is as certain as its score, or this many times its lead over a rival if less.
_NEVER_EXACT = 0.99
_STRAY = 0.6  # What is left of that for each word that the meaning's examples have nothing like.
# A clause is no guess if it is this like a meaning, and is put together from its examples' words.
_PLAIN, _ITS_OWN_PAIRS = 0.3, 0.75
_WORTH_ASKING = 0.05
_WORTH_A_SQUARE = 0.25  # Offering a square to someone who is only musing invites a shot.
_AWAITED, _NEARLY = -5, -1  # Log odds.
_NEAR_ENOUGH = 0.33
_ELSEWHERE = 0.5  # The lead at which a command that does not apply now is told why.
# How much of the score for talk is held against a meaning: the clause's own, and that of the
# sentence around it.
_TALK, _TALK_AROUND = 0.4, 0.15
_CLAUSE = 0.4  # The weight of the shortest clause. It grows to 1 with its share of the words.
_STRANGER = 0.8  # What is left of that weight for each strange word in the other clauses.


@dataclass(frozen=True)
class _Vote:
    name: str
    part: Sentence
    share: float  # Of the whole sentence's words.
    likeness: float
    score: float  # The likeness, less what is like talk.


def guess(whole: Sentence, clauses: list[Sentence], *, addressed: bool) -> Understood:
    """`addressed` says that the words are surely for the game, so the choice is only which."""
    votes, talk = _votes(whole, clauses)
    if not votes:
        return Understood(addressed)
    best, lexicon = votes[0], examples().lexicon
    if best.score < _ELSEWHERE and (stray := _out_of_place(whole, talk, best.score, addressed)):
        return stray
    found = best.part.as_(best.name)
    stakes = whole.context.stakes(found.meaning) if found.meaning else Stakes.REVERSIBLE
    homely = lexicon.is_homely((whole if stakes is Stakes.COSTS else best.part).shape)
    # "H two, one, one" is a string of digits, and "I might do H two" is a musing.
    if is_call(found.meaning) and (whole.picked.counts or lexicon.hedges(best.part.shape)):
        return Understood(addressed, advice=found.advice)
    # A lone word that is no example says too little, and may be only a noise, written down.
    slight = len(whole.shape) == 1 and not lexicon.is_telling(whole.shape)
    slight |= is_call(found.meaning) and best.share < 0.5 and whole.strangers > 0  # In other talk.
    if not addressed and (homely or slight):
        return Understood()
    if not addressed and (odds := _odds_of_being_for_us(best, whole, talk)) < 0:
        return _probably_talk(best, whole, odds)
    if best.score >= (_WORTH_A_SQUARE if squares_in(found.meaning) else _WORTH_ASKING):
        rivals = (vote.score for vote in votes if not _agree(vote.part.as_(vote.name), found))
        lead = best.score - max(0.0, next(rivals, 0.0))
        likeness = 0.0 if slight else min(best.score, _LEAD * lead, _NEVER_EXACT)
        return best.part.as_(best.name, _certainty(best, whole, likeness, stakes))
    return _missed(whole, addressed, found.advice if best.score > 0 else "")


def _certainty(vote: _Vote, whole: Sentence, likeness: float, stakes: Stakes) -> float:
    """Likeness alone cannot tell a request from a sentence that only mentions its words."""
    known, part = examples(), vote.part
    if stakes is Stakes.TELLS or "square" in part.picked.values:
        return likeness
    fit, is_example = known.fit(part.shape, vote.name), part.is_an_example(vote.name)
    in_its_words = is_example or (not fit.stray_words and fit.own_pairs >= _ITS_OWN_PAIRS)
    nothing_else = not (whole.strangers or known.lexicon.is_homely(whole.shape))
    if in_its_words and nothing_else and likeness >= _PLAIN:
        return 1.0
    if known.lexicon.negates(part.shape) and not in_its_words:
        likeness *= _STRAY
    return likeness * _STRAY**fit.stray_words


def _missed(whole: Sentence, addressed: bool, advice: str = "") -> Understood:
    for_us = addressed or examples().lexicon.is_telling(whole.shape)
    return Understood(True, advice=advice) if for_us else Understood()


def _probably_talk(best: _Vote, whole: Sentence, odds: float) -> Understood:
    """A near thing is asked about, since a needless question costs less than silence."""
    # Between battles the game has just asked something, so unclear words are likely an answer.
    awaited = whole.context.situation.intersection(("set-up", "over")) and odds > _AWAITED
    near = odds > _NEARLY and best.score >= _NEAR_ENOUGH
    if near or (awaited and best.score >= _WORTH_A_SQUARE):
        return best.part.as_(best.name, 0.0)
    return Understood(bool(awaited))


def _votes(whole: Sentence, clauses: list[Sentence]) -> tuple[list[_Vote], float]:
    """People wrap a command in other clauses, so each clause has its say beside the whole."""
    entries = examples().entries
    scores, talk = whole.scores(whole.here)
    votes = [_Vote(name, whole, 1, score, score - _TALK * talk) for name, score in scores.items()]
    for clause in clauses:
        has_the_squares = clause.picked.values.get("square") == whole.picked.values.get("square")
        scores, own_talk = clause.scores(
            name
            for name in clause.here
            if not entries[name].alone and (has_the_squares or entries[name].spare)
        )
        share = min(1, len(clause.shape) / max(1, len(whole.shape)))
        weight = _CLAUSE + (1 - _CLAUSE) * share
        weight *= _STRANGER ** max(0, whole.strangers - clause.strangers)
        doubt = _TALK * own_talk + _TALK_AROUND * talk
        votes += [
            _Vote(name, clause, share, weight * score, weight * score - doubt)
            for name, score in scores.items()
        ]
    return sorted(votes, key=lambda vote: -vote.score), talk


def _odds_of_being_for_us(vote: _Vote, whole: Sentence, talk: float) -> float:
    """Log odds. docs/understanding.md says where the weights come from."""
    known, part = examples(), vote.part
    fit, telling = known.fit(part.shape, vote.name), known.lexicon.is_telling(part.shape)
    asked_for = whole.context.situation.intersection(known.entries[vote.name].expected)
    return (
        3.8 * vote.likeness
        - 3.3 * talk
        + 1.9 * vote.share
        - 0.35 * fit.stray_words
        - 0.8 * part.strangers
        - 1.9 * max(0, whole.strangers - part.strangers)
        + 2.6 * fit.own_pairs
        + 5.0 * fit.any_pairs
        + 3.0 * telling
        + 1.5 * bool(asked_for and not whole.context.prompt.waiting)
        + 2.5 * (len(part.shape) > 2 and part.is_an_example(vote.name))
        - 7.6
    )


def _out_of_place(whole: Sentence, talk: float, rival: float, addressed: bool) -> Understood | None:
    """A question is answered, or refused with its reason. Nothing else may act by accident."""
    scores, _ = whole.scores(whole.wordings)
    name = max(scores, key=scores.__getitem__, default="")
    if whole.context.not_listening or name in ("", *whole.here):
        return None
    vote = _Vote(name, whole, 1, scores[name], scores[name])
    if vote.score < _ELSEWHERE + max(0, rival):
        return None
    homely = examples().lexicon.is_homely(whole.shape)
    if not addressed and (homely or _odds_of_being_for_us(vote, whole, talk) < 0):
        return Understood()
    found = whole.as_(name, min(vote.score, _NEVER_EXACT))
    harmless = found.meaning and whole.context.stakes(found.meaning) is Stakes.TELLS
    return found if harmless else _missed(whole, addressed)


def _agree(one: Understood, other: Understood) -> bool:
    """Whether they are the same command, but for a detail that one of them leaves out."""
    shorter, longer = sorted((one.words, other.words), key=len)
    both = (one, other)
    alike = all(map(_asks_of_a_square, both)) or all(is_call(each.meaning) for each in both)
    return alike or shorter == longer[: len(shorter)]


def _asks_of_a_square(found: Understood) -> bool:
    """The answer to "around" begins with the square itself, so either serves."""
    meaning = found.meaning
    return isinstance(meaning, Request) and meaning.do in (Do.SQUARE, Do.AROUND) and not meaning.own
