"""The version of any package that a report lists or names."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from packaging.utils import canonicalize_name

from bot.lazy import lazy

_MAX_PACKAGES = 3000
_FLAT_LIST_BYTES = 30_000
_LEAD_BYTES = 30
_NAME = rb"([A-Za-z][\w.-]{0,60}+)"
_VERSION = rb"(\d{1,6}+(?:\.\d{1,8}+){1,4}+(?:\.?(?:a|b|rc|post|dev)\d{0,14}+){0,3}+(?:\+[A-Za-z0-9.]{1,40}+)?+)"
# A row of pip's, uv's or conda's list, or of an environment tool.
_ROW = re.compile(
    rb"(?:\n {0,8}(?:[+*] |- (?=\S{1,60}(?::| version:) ))?|\[(?:pip3?|conda)\] )"
    rb"%s(?:==?|(?: version)? {0,60}+:| ) {0,80}+v?%s"
    rb"(?![\w.]*[%%/s])" % (_NAME, _VERSION)
)
_SHOWN = re.compile(rb"Name: %s\s{1,4}Version: %s" % (_NAME, _VERSION))
_INSTALLED = re.compile(rb"Successfully installed ([^\n]{1,20000})")
_FLAT_HEADING = re.compile(rb"Package Version (?:[A-Za-z ]{1,40})?-{3,}+ -{3,}+ ")
_PAIR = re.compile(rb"(?<!\S)%s %s" % (_NAME, _VERSION))
_PIN = re.compile(rb"%s==%s" % (_NAME, _VERSION))
_FLAT_FREEZE = re.compile(rb"(?:\n|freeze )((?:%s(?: |$)){3,}+)" % _PIN.pattern, re.MULTILINE)
# In a sentence, in a table's row, or below a form's heading.
_BEFORE_VERSION = rb"(?:[ :=(|-]|version:?\n{1,2}|version|is|v){1,24}+"
_WISH = re.compile(rb"(?:requir|need|recommend|support|expect|install |to |e\.g|from )[^\n.]*\Z", re.IGNORECASE)


class Packages(Mapping[str, str]):
    """By canonical name, with any `+cu118`. It holds what the report lists; `version` also reads sentences."""

    def __init__(self, data: bytes, given: Mapping[str, str], works: Callable[[int], bool] = lambda _: False) -> None:
        """`works` tells whether the words after an offset say that the version before it works."""
        self._data = data
        self._works = works
        self._given = {str(canonicalize_name(name)): version for name, version in given.items()}
        self._told: dict[str, str | None] = {}

    def __getitem__(self, name: str) -> str:
        return self._listed[canonicalize_name(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)

    def version(self, name: str) -> str | None:
        if name not in self._told:
            self._told[name] = self.get(name) or self._in_a_sentence(canonicalize_name(name))
        return self._told[name]

    @lazy
    def _listed(self) -> dict[str, str]:
        """Of two lists, the later one holds."""
        found = sorted(islice(self._sightings(), _MAX_PACKAGES), key=lambda sighting: sighting[0])
        return {str(canonicalize_name(name.decode())): version.decode() for _, name, version in found} | self._given

    def _sightings(self) -> Iterator[tuple[int, bytes, bytes]]:
        data = self._data
        for pattern in (_SHOWN, _ROW):
            failing = (found for found in pattern.finditer(data) if not self._works(found.end()))
            yield from ((found.start(), found[1], found[2]) for found in failing)
        for found in _INSTALLED.finditer(data):
            for name, _, version in (word.rpartition(b"-") for word in found[1].split()):
                if re.fullmatch(_NAME, name) and re.fullmatch(_VERSION, version):
                    yield found.start(), name, version
        for run in _FLAT_FREEZE.finditer(data) if b"==" in data else ():
            yield from ((found.start(), found[1], found[2]) for found in _PIN.finditer(data, *run.span(1)))
        if heading := _FLAT_HEADING.search(data):
            pairs = _PAIR.finditer(data, heading.end(), heading.end() + _FLAT_LIST_BYTES)
            yield from ((found.start(), found[1], found[2]) for found in pairs)

    def _in_a_sentence(self, name: str) -> str | None:
        spelt = re.escape(name).replace(r"\-", "[-_. ]").encode()
        pattern = rb"(?i)%s(?<![\w.-].{%d})%s%s" % (spelt, len(name), _BEFORE_VERSION, _VERSION)
        for found in islice(re.finditer(pattern, self._data), 8):
            wished = _WISH.search(self._data, max(0, found.start() - _LEAD_BYTES), found.start())
            if not wished and not self._works(found.end()):
                return found[1].decode()
        return None
