"""Mends what OCR usually gets wrong in a log, with the words of the rules' own messages as its dictionary."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from bot.reading.report import Attachment
from bot.rules.knowledge import Knowledge
from bot.sieve import Sieve

_MAX_PIECES = 7
_MIN_LETTERS = 3
_MIN_FOR_A_GUESS = 7
_MAX_WORD = 80
_MAX_MATCHES = 8

_WORD = re.compile(r"[A-Za-z0-9_]+")
_GAP = re.compile(r"[ _\n]{1,3}")
_PIECE = re.compile(r"([A-Za-z0-9]+)")
_LOOK_ALIKE = str.maketrans("1i0eq5", "llocgs", "_ \n")
_REPEAT = re.compile(r"(.)\1+")
_STRAIGHT = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "ﬁ": "fi", "ﬂ": "fl"})
_SLIPS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        # A terminal's zero has a dot or a slash, and Tesseract has hardly seen one.
        (r"(?<=\d)[@©®QO](?![A-Za-z])|(?<![A-Za-z])[@©®QO](?=\.?\d)|(?<=[\s(\[,:=.])[@©®](?![A-Za-z])", "0"),
        # An assertion's lower bound. Some fonts draw its >= as one sign.
        (r"(?<=\w )[>=2≥]{1,2} ?[0689OoQeB]{1,2}(?= ?[&8]{1,2}&| ?&)", ">= 0"),
        # A narrow mark has a whole cell to itself, and its margin is read as a space.
        (r"(?<=\w) ?(?:: ?:|:\.|\.:) ?(?=\w)", "::"),
        (r"(?<=\w) ?\. ?(?=(?:so|d[l1IL]{2,3}|exe|cuh?|cpp|cc|h|py)\b(?! [a-z]+ [a-z]+ ))", "."),
        (r"(?<=\S )(?:&[&8]{1,2}|8&&?)(?= \S)", "&&"),
        (r"(?<=\w [<>])(?=\w{1,40} )", " "),
        (r"(?<![A-Za-z])[l1]L(?=[a-z])|(?<![\w])[1I](?=ib[a-z]{2})", "l"),
        (r"(?<=[A-Z])(?:_ | _)(?=[A-Z]{2})", "_"),
        (r"(?<=\d) (?=\.\d)", ""),
        # Doubled marks run together, and single ones are seen twice.
        (r"(?<!\w)—(?=[a-z])", "--"),
        ("—", "-"),
        (r"((?:[Aa]ssertion|Check failed)[^=\n]{1,80} )=(?= )", r"\1=="),
        (r"""(?<=\s)['"](['"])(?=\w)|(?<=\w)(['"])['"](?=[\s.,:]|$)""", r"\1\2"),
        # Backticks come out as any small mark.
        (r"""(Assertion )['"~°*`]+ ?(.{1,200}?)['"~°*`]* ?( failed)""", r"\1\2\3"),
    )
]
# A soft hyphen ends a row that reaches the window's edge. It may have been wrapped there, or only be the longest.
_WRAP = re.compile(r"(\w{0,80})\u00ad\n(\w{0,80})")
_NEW_LINE = re.compile(r'File ["\']|Traceback|[\w.]{0,80}(?:Error|Exception|Warning)\b|\[\w|\(\w+\) |\d{4}-\d\d|-*[$>]')


def without_misreadings(texts: Sequence[str | Attachment], knowledge: Knowledge) -> Sequence[str | Attachment]:
    if not any(isinstance(each, Attachment) and each.screenshot for each in texts):
        return texts
    mended = _Dictionary(knowledge).mended
    return [
        replace(each, text=mended(each.text)) if isinstance(each, Attachment) and each.screenshot else each
        for each in texts
    ]


class _Dictionary:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        text = "\n".join(_messages(knowledge))
        self._phrases = text.lower()
        counts = Counter(word.strip("_") for word in _WORD.findall(text))
        self._known = {piece.lower() for piece in _PIECE.findall(text)}
        self._by_shape: dict[str, str] = {}
        # Of n_classes and nclasses, only the first can fall apart into words.
        for word in sorted(counts, key=lambda word: ("_" not in word, -counts[word])):
            if len(word) <= _MAX_WORD and _letters(word) >= _MIN_LETTERS:
                self._by_shape.setdefault(_shape(word), word)
        self._near: dict[str, set[str]] = {}
        for shape, word in self._by_shape.items():
            if len(shape) >= _MIN_FOR_A_GUESS and word.replace("_", "").isalpha():
                for variant in _shortened(shape):
                    self._near.setdefault(variant, set()).add(word)

    def mended(self, text: str) -> str:
        text = _WRAP.sub(self._unwrapped, text.translate(_STRAIGHT)).replace("\u00ad", "")
        for slip, replacement in _SLIPS:
            text = slip.sub(replacement, text)
        parts = list(self._respelt(_PIECE.split(text.replace("`", "").replace("**", ""))))
        # The dictionary is small, so a word that it lacks is taken for a misreading only inside a known message.
        respelt = "".join(word for _, word in parts).encode("ascii", "replace")
        inside = bytearray(len(respelt))
        for layer in self._knowledge.layers:
            for _, pattern in layer.messages.possible(Sieve(respelt)):
                for found in pattern.find(respelt, limit=_MAX_MATCHES):
                    inside[found.start() : found.end()] = b"\1" * (found.end() - found.start())
        ends = accumulate(len(word) for _, word in parts)
        return "".join(
            word if word.endswith("Error") or 1 in inside[end - len(word) : end] else read
            for (read, word), end in zip(parts, ends, strict=True)
        )

    def _unwrapped(self, found: re.Match[str]) -> str:
        before, after = found[1], found[2]
        if _NEW_LINE.match(found.string, found.start(2)):
            return found[0]
        ends_a_clause = not before and found.string[found.start() - 1 : found.start()] in ",:;"
        phrase = f" {before} {self._word_for([after]) or after} ".lower()
        is_one_word = self._knows(before + after) and not (len(after) > 2 and phrase in self._phrases)
        apart = ends_a_clause or (self._knows(before) and self._knows(after) and not is_one_word)
        return f"{before}{' ' * apart}{after}"

    def _knows(self, word: str) -> bool:
        return word.lower() in self._known or _shape(word) in self._by_shape

    def _respelt(self, parts: list[str]) -> Iterator[tuple[str, str]]:
        """Each stretch as read and as respelt. `parts` are the pieces of words, with what lies around each."""
        index = 1
        yield parts[0], parts[0]
        while index < len(parts):
            last = index
            while last + 2 < len(parts) and last - index < 2 * (_MAX_PIECES - 1) and _GAP.fullmatch(parts[last + 1]):
                last += 2
            runs = ((end, self._word_for(parts[index : end + 1])) for end in range(last, index - 1, -2))
            end, word = next(((end, word) for end, word in runs if word), (index, parts[index]))
            yield "".join(parts[index : end + 1]), word
            yield parts[end + 1], parts[end + 1]
            index = end + 2

    def _word_for(self, run: list[str]) -> str | None:
        """The one word that these pieces were, if they were misread."""
        read = "".join(run)
        if len(read) > _MAX_WORD or not _letters(read):
            return None
        all_known = all(piece.lower() in self._known for piece in run[::2])
        if all_known and " " not in read:
            return None
        word = self._by_shape.get(_shape(read)) or (None if all_known or " " in read else self._guess(read))
        # cu11 is no misreading of cu111.
        if not word or (_without_digits(word) == _without_digits(read) and _digits(word) not in ("", _digits(read))):
            return None
        # "out of memory" is a message of its own, and no misreading of OUT_OF_MEMORY.
        is_phrase = word.lower().replace("_", " ") in self._phrases if "_" in word else all_known
        is_constant = read.isupper() and len(run) > 3
        if " " in read and not is_constant and (is_phrase or read.lower() in self._phrases):
            return None
        return word

    def _guess(self, read: str) -> str | None:
        """The only long word that is one character away, unless that is just another ending."""
        shape = _shape(read)
        words = {word for variant in _shortened(shape) for word in self._near.get(variant, ())}
        if len(words) != 1 or _digits(read):
            return None
        word = words.pop()
        return word if word[-1].lower() == read[-1].lower() else None


def _messages(knowledge: Knowledge) -> Iterator[str]:
    for entry in knowledge.rules.values():
        for message in entry.rule.match:
            yield from message.line
            yield re.sub(r"\\.|\(\?P<\w+>|\[[^\]]*\]", "|", message.pattern.source)


def _shape(word: str) -> str:
    """The same for words that look alike."""
    return _REPEAT.sub(r"\1", word.lower().replace("rn", "m").translate(_LOOK_ALIKE))


def _shortened(shape: str) -> list[str]:
    return [shape, *(shape[:index] + shape[index + 1 :] for index in range(len(shape)))]


def _letters(word: str) -> int:
    return sum(map(str.isalpha, word))


def _digits(word: str) -> str:
    return "".join(filter(str.isdigit, word))


def _without_digits(word: str) -> str:
    return "".join(filter(str.isalpha, word)).lower()
