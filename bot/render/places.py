"""Where a line of a report is, in words. A file's name is a stranger's text."""

from bisect import bisect_left
from collections.abc import Sequence

from bot.reading.environment import Fact
from bot.reading.report import FileLines, Report
from bot.render.inert import code


def file_of(line: int, files: Sequence[FileLines]) -> FileLines | None:
    return next((file for file in files if line in file.lines), None)


def place(line: int, files: Sequence[FileLines] = (), *, markdown: bool = False) -> str:
    if files and (file := file_of(line, files)):
        name = code(file.name) if markdown else file.name
        return f"screenshot {name}" if file.screenshot else f"{name}, line {file.own_number(line)}"
    return f"line {line}" if line else "title"


def origin_sentence(line: int, files: Sequence[FileLines]) -> str:
    """Empty for a line that the reporter typed or pasted."""
    if (file := file_of(line, files)) is None:
        return ""
    words = place(line, files, markdown=True)
    return f"Read from the {words}, so a character may be wrong." if file.screenshot else f"From {words}."


def line_of_fact(fact: Fact, report: Report | None) -> str:
    """Masked, and cut down to the words around the value. Empty for a screenshot, of which only the error is quoted."""
    if report is None or not fact.line or ((file := file_of(fact.line, report.files)) and file.screenshot):
        return ""
    text = report.text
    start, end = (bisect_left(range(len(text.data)), line, key=text.line_at) for line in (fact.line, fact.line + 1))
    if start == end:
        return ""
    value = fact.value.encode(errors="replace")
    found = text.data.find(value, start, end)
    return (text.quote(found, found + len(value)) if found >= 0 else text.quote(start, start + 1)).text
