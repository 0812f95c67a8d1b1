"""One error in all its wordings: the pattern that finds it, and its name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.authoring.generalising import pattern_for
from bot.history.error_lines import ErrorLine
from bot.learning.messages import GAP
from bot.learning.rewording import replaced
from bot.learning.statements import harmless
from bot.reading.wordings import Variant

_MAX_NAME = 110
_SERIAL = re.compile(r"([a-z]_(?=\d{3})|\b[A-Z][a-z][A-Za-z]*_)\d+\b")  # Of a generated name, such as a graph's node.
_UUID = re.compile(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b")
# These numbers are the program's own: in an asserted condition, and an error's code.
_FIXED = re.compile(
    r"(?:ASSERT|assert)\w*\([ -~]*\)(?= failed)"
    r"|(?i:\b(?:(?:code|errno|status|signal)[ :=(]{1,3}|(?:win)?error ))-?\d+\b(?![.,]\d)"
)


@dataclass(frozen=True)
class Error:
    wordings: Sequence[ErrorLine]
    """The core of each, with a gap for what is known to vary."""
    shown: Sequence[str]
    """As they were written."""
    kept: Sequence[str] = ()
    """What looks like one run's value, but tells this error from others, such as a file's name."""
    variants: Sequence[Variant] = ()
    """For a message that a page quotes, and may have shortened."""

    @property
    def pattern(self) -> str:
        lines = [ErrorLine(0, _UUID.sub("-".join(["0x0"] * 5), line.message)) for line in self.wordings]
        pattern = _SERIAL.sub(r"\1\\d+", re.sub(f" ?{GAP} ?", ".*", pattern_for(lines)))
        for text in self._fixed:
            pattern = pattern.replace(ErrorLine(0, text).pattern, _escaped(text) + r"\b" * text[-1].isdigit(), 1)
        for name in self.kept:
            start, path, end = pattern.rpartition(".+")
            pattern = f"{start}.*{_escaped(name)}{end}" if path else pattern
        for variant in self.variants:
            pattern = replaced(variant.written, pattern, variant.printed)
        return re.sub(r"^\W?\.\*|(?<!\\)(?: ['\"])?\.\*\W?$", "", pattern)

    @property
    def _fixed(self) -> list[str]:
        """Another code is another error, unless its wordings have several."""
        first, *others = (_FIXED.findall(line.message) for line in self.wordings)
        return first if all(first == other for other in others) else []

    @property
    def shared_words(self) -> str:
        """What its wordings have in common."""
        first, *others = (_opened(line).split() for line in self.wordings)
        words = " ".join(word if all(word in other for other in others) else GAP for word in first)
        for text in self._fixed:
            words = words.replace(_opened(ErrorLine(0, text)), text, 1)
        words = re.sub("[`@]", "", harmless(_SERIAL.sub(rf"\1{GAP}", words)))
        return re.sub(rf"{GAP}(?:[ ,.:-]*{GAP}|(?:rc|dev|post|\+)[\w.+]*)+", GAP, words)

    @property
    def name(self) -> str:
        """As inert markdown. It ends with a word, and not with the place of a value."""
        words = re.sub(rf"(?<=\w) ?\(-?{GAP}\)", "", self.shared_words)
        words = words if len(words) <= _MAX_NAME else f"{words[:_MAX_NAME].rpartition(' ')[0]} {GAP}"
        return "`{}`".format(re.sub(rf"""[: ]*['"(]{GAP}['")]$|: {GAP}$""", "", words))


def _opened(line: ErrorLine) -> str:
    return re.sub(r"<(?:n|hex|path)>", GAP, line.shape)


def _escaped(text: str) -> str:
    return re.sub(r"[^\w %<>=!&,:'\"/-]", r"\\\g<0>", text)
