"""The stack that leads up to an error, in Python's, Jupyter's and rich's layouts."""

import re
from dataclasses import dataclass, field

from bot.lazy import lazy
from bot.patterns import Match, Pattern
from bot.reading.masking import masked

_REACH = 12_000
_SHORT_REACH = 2000
_GAP = 1200
"""How far below its last frame an error can stand."""
_FRAME = Pattern(
    r"""File "?([^"\n]*?\.py)"?(?:, line |:)(\d+)"""
    r"""|^\s*(\S+\.py):(\d+) in """
    r"""|^\s*(\S+\.py) in \w+\("""
    r"""|(?:Cell|Input) In\s*\[\d+\]|<ipython-input-"""
)
_RAISED = Pattern(r"^\s*[\w.]*(?-i:Error|Exception):[^\n]*\w[^\n]*\n")
"""The line that ends a traceback. What comes below it is another error."""
_CALLED = re.compile(
    rb"[^\n]{0,24}? in (?:\w+\.)*+([\w<>]{1,100})"
    rb"(?:\s{1,40}(?!File |[\w.]*(?:Error|Exception)\b)([A-Za-z_][^\n^~]{0,120}))?"
)
_ARROW = re.compile(rb"-> {1,4}(\d{1,7}) ")
_NAME = re.compile(rb"[\w.-]{1,80}")


@dataclass(frozen=True)
class Stack:
    _data: bytes = field(repr=False)
    _start: int
    _end: int
    _library: Pattern = field(repr=False)

    @property
    def whole(self) -> bytes:
        """The text of all its frames."""
        return self._data[self._start : self._end]

    @lazy
    def tail(self) -> bytes:
        """The text of the innermost frames."""
        return self._data[self._frames(_SHORT_REACH)[-4:][0].start() : self._end]

    @lazy
    def own_frame(self) -> str | None:
        """The last frame outside installed libraries, as `file.py:12`."""
        # Most tracebacks are long, and only their ends matter: read backwards in growing steps.
        for frame in (frame for reach in (_SHORT_REACH, _REACH) for frame in reversed(self._frames(reach))):
            path = frame.group(1) or frame.group(3) or frame.group(5)
            if not path:
                return None  # A notebook cell.
            if not self._library.search(path):
                arrow = _ARROW.search(self._data, frame.end(), min(self._end, frame.end() + 800))
                line = frame.group(2) or frame.group(4) or (arrow[1] if arrow else b"")
                name = re.split(rb"[/\\]", path)[-1]
                known = line and len(line) < 8 and _NAME.fullmatch(name) and masked(name.decode()) == name.decode()
                return f"{name.decode()}:{line.decode()}" if known else None
        return None

    def _frames(self, reach: int) -> list[Match]:
        return list(_FRAME.find(self._data, max(self._start, self._end - reach), self._end, limit=400))


@dataclass(frozen=True)
class Frame:
    path: str
    function: str
    statement: str
    """Without white space. Empty unless the layout is Python's own."""


def frames_of(stack: Stack) -> list[Frame]:
    """Outermost first, without a notebook's cells."""
    frames = []
    for found in _FRAME.find(stack.whole, limit=400):
        for group in (group for group in (1, 3, 5) if found.group(group)):
            called = _CALLED.match(stack.whole, found.end(group))
            path, function, statement = found.group(group), *(called.groups() if called else (b"", b""))
            parts = (path or b"", function, b"".join((statement or b"").split()))
            frames.append(Frame(*(part.decode(errors="replace") for part in parts)))
    return frames


def next_frame(data: bytes, offset: int) -> int | None:
    found = _FRAME.search(data, offset)
    return found.start() if found else None


def stack_before(data: bytes, offset: int, library: Pattern) -> Stack | None:
    floor = max(0, offset - _REACH)
    start = max(floor, data.rfind(b"Traceback (most", floor, offset))
    frame = _FRAME.search(data, max(start, offset - _GAP), offset)
    # A frame that stands above another error is that one's.
    while frame and (raised := _RAISED.search(data, frame.end(), offset)):
        frame = _FRAME.search(data, raised.end(), offset)
    return Stack(data, start, offset, library) if frame else None
