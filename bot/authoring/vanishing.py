"""Advice that loads without complaint, and that no reader would ever see. Only the check objects to it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import yaml

from bot.authoring.loading import Subject
from bot.documents import MAX_FILE_BYTES, Place, SourceFile, events, parse
from bot.patterns import Pattern
from bot.problems import InvalidFileError, Problem
from bot.reading.text import read_text
from bot.rules.placeholders import CAPTURE, PLACEHOLDER
from bot.rules.schema import Conditional, Option, Rule, Sentence, Wording

_SHOWN = {"title", "summary", "text", "fix", "options", "command", "note", "footer"}
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_CUT = re.compile(r"\s*(#(?:[^\s#]| \d+\b).*)")
"""People put a space after the # of a comment, and none in a reference."""
_CUT_BELOW = re.compile(r"\s+(#\d.*)")
_ALLOWED = "only one word of letters, digits and _ . + - may pass from a report into advice"
_ATOM = re.compile(r"(\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\(\?[^:>)]*[:>]|.)([*?]|\{0[,\d]*\}|\{[,\d]+\}|)")
_NEVER_ALLOWED = re.compile(r"""[ /:,;='"<>@#%&!~]|\\[s/\\()\[\]:,]""")
_MAX_SAMPLES = 5
_MAX_SAMPLE = 4000


def cut_by_comments(file: SourceFile) -> Iterator[Problem]:
    """YAML takes the end of `fix: See #3379 for a patch` for a comment."""
    with suppress(InvalidFileError):  # Named by loading.
        parse(file)
        is_wide = file.content.startswith((b"\xff\xfe", b"\xfe\xff"))
        lines = _BREAK.split(file.content[:MAX_FILE_BYTES].decode("utf-16" if is_wide else "utf-8-sig", "replace"))
        for key, event in _values(file):
            if key not in _SHOWN or event.style or (row := event.end_mark.line) >= len(lines):
                continue
            cut = _CUT.match(lines[row], event.end_mark.column)
            if not cut and row + 1 < len(lines):
                row, cut = row + 1, _CUT_BELOW.match(lines[row + 1])
            if cut:
                message = f"YAML takes '{cut[1][:60]}' for a comment and drops it; put the whole {key} in quotes"
                yield Problem(file.path, row + 1, f"{message} (if it is a comment, put a space after the #)")


def _values(file: SourceFile) -> Iterator[tuple[str | None, Any]]:
    """Each scalar that is no key, with the key that it stands under."""
    enclosing: list[tuple[bool, str | None]] = []
    in_mapping, key = False, None
    for event in events(file):
        if isinstance(event, yaml.CollectionStartEvent):
            enclosing.append((in_mapping, None if in_mapping else key))
            in_mapping = isinstance(event, yaml.MappingStartEvent)
            key = None if in_mapping else key
        elif isinstance(event, yaml.CollectionEndEvent):
            in_mapping, key = enclosing.pop()
        elif isinstance(event, yaml.ScalarEvent) and in_mapping and key is None:
            key = event.value
        elif isinstance(event, yaml.ScalarEvent):
            yield key, event
            key = None if in_mapping else key


def never_shown(subject: Subject) -> Iterator[Problem]:
    entry = subject.entry
    for place, message in (*_barred_captures(entry.rule), *_unreachable(entry.rule)):
        yield entry.document.problem((*entry.place, *place), message)


def _parts(rule: Rule) -> Iterator[tuple[Place, Sentence | Wording | Option]]:
    yield from ((("summary", index), sentence) for index, sentence in enumerate(rule.summary))
    for key in ("causes", "asks"):
        for index, advice in enumerate(getattr(rule, key)):
            wordings: dict[Place, Wording] = {(key, index): advice}
            wordings |= {(key, index, "variants", n): variant for n, variant in enumerate(advice.variants)}
            for place, wording in wordings.items():
                yield place, wording
                yield from (((*place, "options", n), option) for n, option in enumerate(wording.options))


def _texts(place: Place, part: Sentence | Wording | Option) -> Iterator[tuple[Place, str]]:
    return (((*place, key), text) for key in ("text", "fix", "command") if (text := getattr(part, key, None)))


def _needed(text: str) -> list[str]:
    return [found["name"] for found in PLACEHOLDER.finditer(text) if found["name"] and found["otherwise"] is None]


def _barred_captures(rule: Rule) -> Iterator[tuple[Place, str]]:
    texts = [(("title",), rule.title), *(each for place, part in _parts(rule) for each in _texts(place, part))]
    uses = [(place, name) for place, text in texts for name in _needed(text)]
    reasons = {name: _why_barred(name, rule) for name in {name for _, name in uses} & rule.captures}
    for place, name in uses:
        if reason := reasons.get(name):
            yield place, f"this would not be shown, because {{{{{name}}}}} {reason}"


def _why_barred(name: str, rule: Rule) -> str | None:
    patterns = [pattern for pattern in rule.patterns if name in pattern.groups]
    if all(_always_holds_a_barred_sign(pattern, name) for pattern in patterns):
        return f"always holds a space or a sign, and {_ALLOWED}"
    reason = None
    for sample in rule.samples[:_MAX_SAMPLES]:
        text = read_text("", [sample[:_MAX_SAMPLE]], ())
        for pattern in patterns:
            if (found := pattern.search(text.data)) and (value := pattern.captures(found).get(name)):
                if not CAPTURE.fullmatch(value):
                    reason = f"is '{value[:60]}' in the example, and {_ALLOWED}"
                elif not text.public([value], found.start(), found.end()):
                    reason = "is a secret, an account's name or part of a link in the example, and those are masked"
                else:
                    return None
    return reason


def _always_holds_a_barred_sign(pattern: Pattern, name: str) -> bool:
    depth, is_barred = 0, False
    for atom, repeat in _ATOM.findall(pattern.source.partition(f"<{name}>")[2]):
        depth += atom.startswith("(") - (atom == ")")
        if depth < 0:
            break
        if depth == 0 and atom == "|":
            return False
        is_optional = repeat.startswith(("*", "?", "{0"))
        is_barred |= depth == 0 and not is_optional and _NEVER_ALLOWED.fullmatch(atom) is not None
    return is_barred


def _unreachable(rule: Rule) -> Iterator[tuple[Place, str]]:
    parts: list[tuple[Place, Conditional]] = [((), rule), *_parts(rule)]
    for place, part in parts:
        if part.when and all(condition in part.unless for condition in part.when):
            yield (*place, "unless"), "this would never be shown, because `unless` rules out all that `when` allows"
    yield from _shadowed(("summary",), rule.summary)
    for key in ("causes", "asks"):
        for index, advice in enumerate(getattr(rule, key)):
            yield from _shadowed((key, index, "variants"), advice.variants)


def _shadowed(place: Place, choices: Sequence[Sentence | Wording]) -> Iterator[tuple[Place, str]]:
    for index, choice in enumerate(choices[:-1]):
        if not choice.when and not choice.unless and not any(_needed(text) for _, text in _texts((), choice)):
            reason = "only the first item that applies is, and the one before has no `when`"
            yield (*place, index + 1), f"this would never be shown: {reason}"
            return
