"""As much of reStructuredText as a troubleshooting page uses, as markdown with the same line numbers."""

import re

_RULER = re.compile(r"""([=\-~^"'`#*+_.:])\1{2,}""")
_DIRECTIVE = re.compile(r"\s*\.\. (?:([\w-]+):: *(.*))?")
_CODE = ("code", "code-block", "sourcecode", "parsed-literal")
_ENTRIES = ("dropdown", "admonition", "topic", "rubric")
_TARGET = re.compile(r"^ *\.\. _`?([^:`\n]{1,200})`?: +(https?://\S{1,300})$", re.MULTILINE)
_REFERENCE = re.compile(r"(?<!`)`([^`<]{1,200})`_(?!\w)|(?<![^\s(])([A-Za-z][\w-]{0,60}[A-Za-z\d])_(?![^\s.,;:)])")
_MAX_LINKS = 200
# Each may run over the end of a line.
_INLINE = (
    (re.compile(r"(?<!`)`([^`<]{1,200}?) *<([^>\s]{1,300})>`__?"), r"[\1](\2)"),
    (re.compile(r":(?:ref|doc|term):`([^`<]{1,200})(?:<[^>]{1,200}>)?`"), r"[\1](#)"),
    (re.compile(r":[\w:]{1,30}:`~?"), "`"),
    (re.compile(r"(?<!`)`([^`]{1,200})`__?(?!\w)"), r"[\1](#)"),
    (re.compile(r"^( *)#\. ", re.MULTILINE), r"\g<1>1. "),
)
_OPTION = re.compile(r" +:[\w-]+:(?: |$)")


def as_markdown(page: str) -> str:
    lines = [line.rstrip() for line in _inline(_with_addresses(page)).expandtabs(8).split("\n")]
    out, styles, index = list(lines), [], 0
    while index < len(lines):
        line, below = lines[index], lines[index + 1] if index + 1 < len(lines) else ""
        directive = _DIRECTIVE.match(line)
        if _RULER.fullmatch(line):
            out[index] = ""
        elif line and _RULER.fullmatch(below):
            style = below[0], bool(index and _RULER.fullmatch(lines[index - 1]))
            styles += [style] * (style not in styles)
            out[index] = f"{'#' * min(6, styles.index(style) + 1)} {line.strip()}"
        elif directive and directive[1] in _CODE:
            out[index] = ""
            index = _fence(lines, out, index, directive[2])
        elif directive:
            is_note = directive[1] in ("note", "tip", "warning", "important", "hint", "caution", "attention")
            out[index] = f"###### {directive[2]}" if directive[1] in _ENTRIES else directive[2] if is_note else ""
        elif line.endswith("::"):
            out[index] = _prose(re.sub(r"(?<!\.\w)[.:]? ?::$|::$", ":", line)) if line.strip() != "::" else ""
            index = _fence(lines, out, index, "")
        else:
            out[index] = _prose(line)
        index += 1
    return "\n".join(out)


def _with_addresses(page: str) -> str:
    """A link may name a target that is defined anywhere on the page."""
    targets = {name.lower(): address for name, address in _TARGET.findall(page)}

    def resolved(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        address = targets.get(" ".join(name.lower().split()))
        return f"`{name} <{address}>`_" if address else found[0]

    return _REFERENCE.sub(resolved, page, count=_MAX_LINKS)


def _prose(line: str) -> str:
    """An indent means a quotation or a directive's text here, and would mean code in markdown."""
    return "" if _OPTION.match(line) else re.sub(r"^ {4,}", "   ", line)


def _inline(page: str) -> str:
    for pattern, replacement in _INLINE:
        page = pattern.sub(replacement, page)
    return page


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _fence(lines: list[str], out: list[str], start: int, language: str) -> int:
    """Puts fences on the blank lines around the block below `start`, and gives the block's last line."""
    item = re.match(r" *(?:[-*]|#\.|\d+\.) +", lines[start])
    margin, end = item.end() if item else _margin(lines[start]), start + 1
    while end < len(lines) and (not lines[end] or _margin(lines[end]) > margin):
        end += 1
    rows = [row for row in range(start + 1, end) if lines[row] and not _OPTION.match(lines[row])]
    if not rows or rows[0] == start + 1 or rows[-1] + 1 == end < len(lines):
        return start
    pad = " " * min(margin, 3)
    out[start + 1 : rows[0]] = [""] * (rows[0] - start - 2) + [f"{pad}```{language}"]
    out[rows[-1] + 1 : rows[-1] + 2] = [f"{pad}```"]
    return rows[-1] + 1
