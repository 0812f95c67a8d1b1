"""Whether a reply says that the problem is over. knowledge/solved.yml holds the wordings and what each weighs."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.documents import Model
from bot.patterns import AnyPattern
from bot.reading.outcomes import Clause, Outcome, OutcomeCues, is_affirmed, outcomes_in

_MAX_SAID = 4000
_MAX_OF_A_KIND = 4
_OPENING = 80
_BESIDE = 60
_LONG = 350
_SENTENCE_END = re.compile(r"[.!?](?!\S)|\n|。|！|？".encode())


class Cue(Model):
    weight: int
    says: AnyPattern


class Shape(Model):
    long: int
    opens: int
    more_news: int
    trouble_follows: int


class SolvedCues(Model):
    quoted_mail: AnyPattern
    digression: AnyPattern
    enough: int
    news: dict[str, Cue]
    shape: Shape
    before_it: dict[str, Cue]
    in_its_sentence: dict[str, Cue]
    beside_it: dict[str, Cue]
    after_it: dict[str, Cue]
    anywhere: dict[str, Cue]


class _News(NamedTuple):
    kind: str
    weight: int
    start: int
    end: int


def on_the_matter(said: bytes, cues: SolvedCues, outcomes: OutcomeCues) -> bytes:
    """A reply without the mail that it answers, and without a question about something else."""
    said = said[:_MAX_SAID]
    if mail := cues.quoted_mail.search(said):
        said = said[: mail.start()]
    if (turn := cues.digression.search(said)) and not outcomes_in(said[turn.end() :], outcomes):
        said = said[: turn.start() + 1]
    return said.strip()


def is_solved(said: bytes, stated: Sequence[Clause], cues: SolvedCues, outcomes: OutcomeCues) -> bool:
    return any(sum(weights.values()) >= cues.enough for weights in weighed(said, stated, cues, outcomes))


def weighed(said: bytes, stated: Sequence[Clause], cues: SolvedCues, outcomes: OutcomeCues) -> Iterator[dict[str, int]]:
    """For each piece of good news that is not taken back, all that speaks for and against it."""
    told = [*_news(said, cues, outcomes)]
    in_vain_to = max((each.end for each in stated if each.outcome is Outcome.IN_VAIN), default=0)
    whole = _shown(cues.anywhere, said, 0, len(said)) if told else {}
    for news in (each for each in told if each.end > in_vain_to):
        first, last = _sentence(said, news)
        shape = {
            "opens": news.start < _OPENING,
            "long": len(said) > _LONG,
            "more_news": any(x.kind != news.kind and not first <= x.start < last for x in told),
            "trouble_follows": any(each.outcome is Outcome.TROUBLE and each.start > news.start for each in stated),
        }
        yield {
            news.kind: news.weight,
            **{name: getattr(cues.shape, name) for name, holds in shape.items() if holds},
            **_shown(cues.before_it, said, first, news.start),
            **_shown(cues.in_its_sentence, said, first, last),
            **_shown(cues.beside_it, said, first - _BESIDE, last + _BESIDE),
            **_shown(cues.after_it, said, news.end, len(said)),
            **whole,
        }


def _news(said: bytes, cues: SolvedCues, outcomes: OutcomeCues) -> Iterator[_News]:
    for kind, cue in cues.news.items():
        for found in cue.says.find(said, limit=_MAX_OF_A_KIND):
            if is_affirmed(said, found.start(), found.end(), outcomes):
                yield _News(kind, cue.weight, found.start(), found.end())


def _shown(cues: dict[str, Cue], said: bytes, start: int, end: int) -> dict[str, int]:
    return {name: cue.weight for name, cue in cues.items() if cue.says.search(said, start, end)}


def _sentence(said: bytes, news: _News) -> tuple[int, int]:
    before = [found.end() for found in _SENTENCE_END.finditer(said, 0, news.start + 1)]
    after = _SENTENCE_END.search(said, news.end - 1)
    return before[-1] if before else 0, after.end() if after else len(said)
