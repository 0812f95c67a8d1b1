"""Undo what terminals, launchers and editors did to a log. Every step keeps the number of lines."""

import re

VERDICT_MARKS = ("<!-- verdict of cuda-triage -->", "<!-- end of verdict -->")
"""A saved report holds our own advice between these, and its versions and commands are no facts about the machine."""

_LOOK_ALIKES = {
    "\u00a0": " ", "\u3000": " ", "\u2002": " ", "\u2003": " ", "\u2009": " ", "\u202f": " ", "\u0085": " ",
    "\u2028": " ", "\u2029": " ", "\u200b": "", "\u200e": "", "\u200f": "", "\ufeff": "", "\u00ad": "",
    "\u202a": "", "\u202b": "", "\u202c": "", "\u202d": "", "\u202e": "", "\u2066": "", "\u2067": "", "\u2068": "",
    "\u2069": "", "\u009b": "", "\u009d": "", "\u0090": "", "‘": "'", "’": "'", "“": '"', "”": '"', "：": ": ",
    "（": "(", "）": ")", "，": ", ", "│": " ", "┃": " ", "║": " ",
}  # fmt: skip
_ENTITIES = {
    b"&amp;": b"&", b"&lt;": b"<", b"&gt;": b">", b"&quot;": b'"', b"&#34;": b'"', b"&#39;": b"'", b"&#x27;": b"'",
    b"&apos;": b"'", b"&nbsp;": b" ",
}  # fmt: skip
_ENTITY = re.compile(b"|".join(_ENTITIES))
_ENCODED_LOOK_ALIKES = {old.encode(): new.encode() for old, new in _LOOK_ALIKES.items()}
# The rest of the C1 controls, the Arabic letter mark and the word joiner, which are dropped.
_LOOK_ALIKE = re.compile(b"|".join([*_ENCODED_LOOK_ALIKES, rb"\xc2[\x80-\x9f]", rb"\xd8\x9c", rb"\xe2\x81\xa0"]))
_SPACES = bytes.maketrans(b"\t\r\f\v", b"    ")
_CONTROLS = bytes([*range(9), *range(14, 32), 127])

# What is left of the escape character, depending on what the log passed through.
_ESCAPES = (b"\x1b", "\ufffd".encode(), "␛".encode(), "←".encode(), b"^[", rb"\x1b", rb"\033", rb"\u001b", b"#033")
_COLOUR = re.compile(rb"\[\d{1,3}(?:;\d{1,3}){0,9}m(?![sB\]])|\[m(?=\n)")
_SEQUENCE = re.compile(rb"\x1b(?:\[[\d;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,500}\x07?|\(B)")
_ESCAPED_BREAK = re.compile(rb"\\(?:n(?=[ A-Z\"']|\\[nt])|(?=\"))")
_ESCAPED_MARKDOWN = re.compile(rb"\\(?:(?<=[A-Za-z0-9]\\)(?=_[A-Za-z0-9]+\\_)|(?=[\[\]<>]))")
_UNTICKED = re.compile(rb"^[-*] \[ \] [^\n]{0,40}+$", re.MULTILINE)
"""A form's option that does not apply."""
_TAG = re.compile(rb"</?(?:details|summary|br|pre|code|b|strong|p|span|div|em|td|tr)(?: [^<>\n]{0,200})?/?>")

_PREFIX = re.compile(
    rb"""\n\ {0,8}+(?=[>\[(0-9a-z]|[A-Z]{4,7}\ \d|[A-Z][a-z][a-z]\ [\ \d]\d\ )(?:(?:
        >(?!=)                                                              # a quote
      | \[(?:rank|default|RANK\ ?)\d{1,5}\]:?                               # torchrun
      | \[\d{1,4},\d{1,4}\]<std(?:out|err)>:                                # mpirun
      | \([\w.:\ -]{0,60}pid=\d{1,8}[^()\n]{0,80}\)                         # Ray, vLLM
      | \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?=[\ \n])
      | (?:ERROR|INFO)\ \d\d-\d\d\ [\d:.]{8,12}\ \[?[\w./]{1,80}:\d{1,5}\](?=\ \ |\ ?\n|\ Traceback|\ [\w.]{1,60}Error)
      | \[\d\d:\d\d:\d\d(?:[.,]\d{1,9})?\](?=[\ \n])                           # the time alone
      | [A-Z][a-z][a-z]\ [\ \d]\d\ [\d:]{8}\ [\w.-]{1,60}\ [\w.-]{1,60}\[\d{1,8}\]:    # journalctl
      | \|\ (?:ERROR|INFO)\ \|\ std(?:err|out)\ \|                             # a logger in place of a stream
      | (?:\d{1,3}(?:\.\d{1,3}){3}|(?:worker|node|host)-?\d{1,4}):(?=[\ \n]) # pdsh, as DeepSpeed uses it
      | \d{1,4}:(?=[\ \n])                                                  # srun --label
      | [a-z][\w.-]{1,60}[_-]\d{1,2}\ {1,20}\|                              # docker compose
    )\ ?){1,8}+""",
    re.VERBOSE,
)


def clean(data: bytes) -> bytes:
    data = without_colour(data)
    if not data.isascii():
        data = _LOOK_ALIKE.sub(lambda found: _ENCODED_LOOK_ALIKES.get(found[0], b""), data)
    data = (data.replace(b"\r\n", b"\n") if b"\r" in data else data).translate(_SPACES, _CONTROLS)
    if b"&" in data and _ENTITY.search(data):
        data = data.replace(b"&amp;", b"&")  # Once more below: some text is escaped twice.
        for entity, character in _ENTITIES.items():
            data = data.replace(entity, character)
    data = _TAG.sub(b" ", _without_comments(data))
    if b"[ ] " in data:
        data = _UNTICKED.sub(b"", data)
    if b"\\" in data:
        data = _ESCAPED_BREAK.sub(lambda found: b" " * (len(found[0]) - 1), data)
        if rb"\_" in data or rb"\[" in data or rb"\<" in data:
            data = _ESCAPED_MARKDOWN.sub(b"", data)
    return _PREFIX.sub(b"\n", b"\n" + data)[1:]


def without_colour(data: bytes) -> bytes:
    if b"\x1b" not in data and not _COLOUR.search(data):
        return data
    for escape in _ESCAPES[1:]:
        if escape[:1] in data:
            data = data.replace(escape + b"[", b"\x1b[")
    return _COLOUR.sub(b"", _SEQUENCE.sub(b"", data))


def _without_own_verdicts(data: bytes) -> bytes:
    first, *rest = data.split(VERDICT_MARKS[0].encode())
    parts = (piece.partition(VERDICT_MARKS[1].encode()) for piece in rest)
    return first + b"".join(b"\n" * verdict.count(b"\n") + after if end else verdict for verdict, end, after in parts)


def _without_comments(data: bytes) -> bytes:
    """Issue templates keep their instructions, sample errors included, in HTML comments."""
    if VERDICT_MARKS[0].encode() in data and VERDICT_MARKS[1].encode() in data:
        data = _without_own_verdicts(data)
    kept, position = [], 0
    while (start := data.find(b"<!--", position)) >= 0 and (end := data.find(b"-->", start + 2)) >= 0:
        kept += [data[position:start], b"\n" * data.count(b"\n", start, end)]
        position = end + 3
    return b"".join([*kept, data[position:]])
