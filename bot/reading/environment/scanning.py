"""Run the readers over a text, and keep what they find unless it is about some other machine."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.patterns import Match
from bot.reading.contrasts import working_clause
from bot.reading.environment.readers import Catalogue, Opening, Row, Trust
from bot.reading.environment.values import GPU_NAME_BYTES, Values, gpu_at_start, values_of
from bot.reading.text import Text

_LEAD_BYTES = 60
_WORD_BYTES = 48
_MAX_VALUE_BYTES = 1500
# Tries at a pattern for each value that its reader may take: an issue form shows examples before the answer.
_TRIES = 3


class Sighting(NamedTuple):
    name: str
    value: str
    trust: Trust
    part: int
    """Which text it is in. The title counts as the first."""
    offset: int
    """Where the match starts, so that values which were read together can be told."""
    position: int
    source: str


def scan(text: Text, catalogue: Catalogue) -> list[Sighting]:
    scanner = _Scanner(text, catalogue)
    for opening in catalogue.candidates(text.sieve):
        scanner.run(opening)
    return scanner.sightings


def _part_ends(text: Text) -> list[int]:
    return [*(text.row_starts[row] for row in text.part_rows[1:]), len(text.data)]


class _Scanner:
    def __init__(self, text: Text, catalogue: Catalogue) -> None:
        self.sightings: list[Sighting] = []
        self._data = text.data
        self._sieve = text.sieve
        self._asides = catalogue.asides
        self._gpus = catalogue.gpus
        self._spellings = catalogue.gpu_spellings
        self._ends = _part_ends(text)
        self._part = partial(bisect_right, self._ends[:-1])
        self._taken: set[int] = set()
        self._trust: dict[str, Trust] = {}

    def run(self, opening: Opening) -> None:
        row = opening.row
        if row.needs and row.needs not in self._trust:
            return
        if row.weak and all(self._trust.get(fact, -1) > row.trust for fact in row.facts):
            return
        if not opening.inside:
            self._read(row, 0, len(self._data))
            return
        for marker, start, end in self._windows(row):
            if row.reader.report:
                self._add((("env_report", row.label),), row, marker.start(), marker.start())
            self._take(row, marker)
            for inner in opening.inside:
                if self._sieve.passes(inner.pattern):
                    self._read(inner, start, end)

    def _windows(self, marker: Row) -> Iterator[tuple[Match, int, int]]:
        """The stretch around each run of a tool: at most two a text, for the machine that fails and one to compare."""
        position, last_part = 0, -1
        while found := marker.pattern.search(self._data, position):
            part = self._part(found.start())
            end = min(found.end() + marker.reader.after, self._ends[part])
            # Half of a version would be read as another one.
            end = min(max(end, self._data.find(b" ", end, end + _WORD_BYTES)), self._ends[part])
            yield found, max(found.start() - marker.reader.before, position, self._ends[part - 1] if part else 0), end
            position = max(found.end(), self._ends[part] if part == last_part else end)
            last_part = part
            if position >= len(self._data):
                return

    def _read(self, row: Row, position: int, end: int) -> None:
        """Take the first few matches in each text, so that a long log does not hide the reply below it."""
        part = room = -1
        while position < end and (found := row.pattern.search(self._data, position, end)):
            position = found.end()
            if (here := self._part(position - 1)) != part:
                part, room = here, row.most * _TRIES
            room -= _TRIES if self._take(row, found) else 1
            if room <= 0:
                position = self._ends[part]

    def _take(self, row: Row, found: Match) -> bool:
        read: list[tuple[int, Values]] = []
        row.check_groups(len(found.spans) - 1)
        slots = [(slot, span) for slot, span in zip(row.slots, found.spans[1:], strict=False) if span[0] >= 0]
        for (fact, fixed), (start, end) in slots:
            if fixed:
                read.append((start - 1, ((fact, fixed),)))
            elif fact == "ignored":
                self._taken.update(range(start, min(end, start + _WORD_BYTES)))
            elif start not in self._taken:
                self._taken.add(start)
                if fact == "gpu":
                    stop = next((at for other, (at, _) in slots if other.fact == "ignored" and at == end), None)
                    self._taken.update(range(start, stop or start))
                    written = self._data[start : stop or start + GPU_NAME_BYTES].partition(b"\n")[0]
                    values = gpu_at_start(written, self._spellings, self._gpus)
                else:
                    values = values_of(fact, self._data[start : min(end, start + _MAX_VALUE_BYTES)])
                if values:
                    read.append((start, values))
        if not read or (row.trust in (Trust.PROSE, Trust.FORM) and self._is_aside(found, row.trust)):
            return False
        for position, values in read:
            self._add(values, row, found.start(), position)
        return True

    def _add(self, values: Values, row: Row, offset: int, position: int) -> None:
        part = self._part(position)
        for name, value in values:
            self.sightings.append(Sighting(name, value, row.trust, part, offset, position, row.label))
            self._trust[name] = max(row.trust, self._trust.get(name, Trust.HINT))

    def _is_aside(self, found: Match, trust: Trust) -> bool:
        """An example, a requirement, or the setup on which all is well."""
        data, start, end = self._data, found.start(), found.end()
        start += data[start : start + 1].isspace()
        lead = data[max(0, start - _LEAD_BYTES) : start].rpartition(b"\n")[2]
        if lead and self._asides.lead.search(lead):
            return True
        return trust is not Trust.FORM and working_clause(data, start, end, self._asides) is not None
