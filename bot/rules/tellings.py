"""The ways to tell of one thing: parts that stand together in a sentence, built from the terms of terms.yml."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.documents import Model, Place, Several, nearest
from bot.folder import Folder
from bot.patterns import MAX_PATTERN_LENGTH, AnyPattern, Pattern, PatternError
from bot.problems import InvalidFileError
from bot.rules.signals import Signal

_TERM = re.compile(r"\{([a-z_]+)\}")
_AND = " & "


@dataclass(frozen=True)
class Telling:
    ways: tuple[tuple[Pattern, ...], ...]
    """Each is its parts. The others are looked for around the first."""
    but_not: Pattern | None
    denial: Pattern
    """Just before the first part, this says the opposite."""


class _Terms(Model):
    denial: AnyPattern
    terms: dict[str, Several[str]]


def load_tellings(folder: Folder, signals: Mapping[str, Signal]) -> dict[str, Telling]:
    """By the name of each signal that has `sentences`."""
    file = folder.read("terms.yml", _Terms)
    terms = {name: _joined(folder, name, wordings) for name, wordings in file.terms.items()}
    compiled: dict[str, Pattern] = {}

    def spelt_out(found: re.Match[str]) -> str:
        if found[1] not in terms:
            raise PatternError(f"unknown term '{found[1]}'{nearest(found[1], terms)}")
        return terms[found[1]]

    def part(source: str, name: str, *place: str | int) -> Pattern:
        if source not in compiled:
            try:
                if len(source) > MAX_PATTERN_LENGTH:
                    raise PatternError(f"the part is over the limit of {MAX_PATTERN_LENGTH} characters")
                compiled[source] = folder.patterns.sifted([_TERM.sub(spelt_out, source)], among="symptoms")
            except PatternError as error:
                raise _refusal(folder, ("signals", name, *place), str(error)) from None
        return compiled[source]

    return {
        name: Telling(
            tuple(
                tuple(part(source, name, "sentences", index) for source in sentence.split(_AND))
                for index, sentence in enumerate(signal.sentences)
            ),
            part(signal.but_not, name, "but_not") if signal.but_not else None,
            file.denial,
        )
        for name, signal in signals.items()
        if signal.sentences
    }


def _joined(folder: Folder, name: str, wordings: Sequence[str]) -> str:
    """Each term is tried by itself, so that a mistake in it is reported there and not where it is used."""
    joined = f"(?:{'|'.join(wordings)})"
    try:
        if not wordings or not all(wordings) or _TERM.search(joined):
            raise PatternError("a term needs a wording, and cannot hold another term")
        if len(joined) > MAX_PATTERN_LENGTH:
            raise PatternError(f"the term is over the limit of {MAX_PATTERN_LENGTH} characters")
        folder.patterns.single(wordings)
    except PatternError as error:
        raise InvalidFileError(folder.document("terms.yml").problem(("terms", name), str(error))) from None
    return joined


def _refusal(folder: Folder, place: Place, message: str) -> InvalidFileError:
    documents = map(folder.document, folder.under("signals/"))
    return InvalidFileError(next(each for each in documents if place[:2] in each.lines).problem(place, message))
