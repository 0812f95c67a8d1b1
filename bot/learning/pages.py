"""A troubleshooting page's entries: its sections, folded parts, questions, and list items that quote an error."""

import html
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.learning.rewording import is_step, replaced, says
from bot.learning.statements import MAX_CHARACTERS
from bot.reading.wordings import AnswerCues

MAX_PAGE_BYTES = 512 * 1024
MAX_PAGE_LINES = 20_000

_SUMMARY = re.compile(r"<summary>([^\0]{0,600}?)</summary>")
_LAYOUT = re.compile(r"</?(?:details|br|p|div|b|strong)\b[^<>\n]{0,80}>")
# The folded boxes, tabs and anchors of MyST and MkDocs. A tab's name stays, as a caption.
_TAB = re.compile(r"""^ *(?::{3,}\{tab-item\} |=== ")([^"\n]{1,60})"?$""", re.MULTILINE)
_DIRECTIVE = re.compile(r"^ *(?::{3,}.*|\([\w-]+\)=|!!! .*|> ?\[!\w+\] *)$", re.MULTILINE)
# MyST's references and roles, and the references of Hugging Face's manuals.
_REFERENCE = re.compile(r"\{(?:ref|doc)\}`([^`<\n]{1,200})(?:<[^>\n]{1,200}>)?`")
_ROLE = re.compile(r"\{[\w:]{1,30}\}`~?([^`\n]{1,200})`|\[`~([^`\n]{1,200})`\](?![(\[])")
_NOTE = re.compile(r"^ *```\{(?:note|tip|warning|important|hint)\}.*\n((?:(?! *```).*\n){1,30}) *```$", re.MULTILINE)
_FOLD = re.compile(r"""^\?{3}\+? \w+ "(.{1,600})" *\n((?:(?: {4}.*| *)\n)*)""", re.MULTILINE)
# Hugo's and Jekyll's blocks of code.
_SHORTCODE = re.compile(r"^( *)\{(?:\{<|%) */?(?:end)?(?:highlight|code)[^\n{}]{0,80}\}\}? *$", re.MULTILINE)
_MARKUP = re.compile(r"\*\*|\\(?=\W|_)|\{#[\w-]+\}$")
_QUESTION = re.compile(r"\*\*[^*]+\*\*:?|\W{0,2}(?:Q\d*|Question)\W{0,2}[:.].*", re.DOTALL)
_RAISED = re.compile(r" {0,3}> ?`?([\w.]*(?:Error|Exception): .*?)`? *")
_QUOTED = re.compile(r"""\*\*.*\*\*|``.*?``|`.*?`|["“].*["”]|^\w*(?:Error|Exception)\b.*""")
_TARGET = re.compile(r"^\[([^\[\]\n]{1,200})\]: +https?://\S{1,300}", re.MULTILINE)
_FOLDED = 6  # The level of heading that a folded part's caption is written as.
_MAX_HEADING = 1000
_MAX_LINKS = 200
_MAX_AROUND = 70  # characters beside the error, in an item's first line that serves as its heading


@dataclass(frozen=True)
class Entry:
    line: int
    heading: str
    body: str
    level: int = 0
    """Of its heading, if it can be part of another entry or have parts."""


def heading_of(entry: Entry, cues: AnswerCues) -> str:
    """Without its number and its markup, but for code."""
    words = _MARKUP.sub("", entry.heading[:_MAX_HEADING]).replace("``", "`")
    return replaced(cues.numbering, words).strip()


def entries_in(page: str, cues: AnswerCues, shows_error: Callable[[Entry], bool]) -> list[Entry]:
    lines, starts, items = _outline(page, cues)
    entries: list[Entry] = []
    firsts, parent = [span[0] for span in items], None
    for start, after in pairwise([*starts, Entry(len(lines) + 1, "", "")]):
        section = replace(start, body="\n".join(lines[start.line : after.line - 1]))
        within = items[bisect_left(firsts, start.line) : bisect_left(firsts, after.line - 1)]
        # A list below an error is that error's steps, and so are the subsections that show none of their own.
        lead = replace(section, body="\n".join(lines[start.line : within[0][0]])) if within else section
        showing = [] if shows_error(lead) else list(filter(shows_error, _items(lines, within, cues)))
        if parent and 1 < parent.level < section.level and not (showing or shows_error(section)):
            body = f"{entries[-1].body}\n\n{section.heading.rstrip(':')}:\n{section.body}"
            entries[-1] = replace(parent, body=body[: MAX_CHARACTERS + 1])
        else:
            parent = section if shows_error(lead) else None
            entries += showing or [section]
    return list(_with_targets([each for each in entries if each.body.strip()], page))


def _with_targets(entries: Sequence[Entry], page: str) -> Iterator[Entry]:
    """A link may name a target that is defined anywhere on the page."""
    targets, room = {found[1].lower(): found[0] for found in _TARGET.finditer(page)}, _MAX_LINKS
    for entry in entries:
        names = dict.fromkeys(re.findall(r"\[([^\[\]\n]{1,200})\]", entry.body.lower()))
        used = [targets[name] for name in names if name in targets][:room]
        room -= len(used)
        yield replace(entry, body="\n\n".join([entry.body, *used]))


def _outline(page: str, cues: AnswerCues) -> tuple[list[str], list[Entry], list[list[int]]]:
    """Its lines without the headings, where each section starts, and the lines of each outermost list item."""

    def heading(found: re.Match[str]) -> str:
        words = re.sub(r"<[^<>]*>", "", re.sub(r"</?code>", "`", found[1]))
        return f"###### {html.unescape(' '.join(words.split()))}" + "\n" * found[0].count("\n")

    page = _FOLD.sub(lambda found: f"###### {found[1]}\n" + re.sub(r"(?m)^ {4}", "", found[2]), f"{page}\n")
    page = _ROLE.sub(r"`\1\2`", _REFERENCE.sub(r"[\1](#)", _SHORTCODE.sub(r"\1```", page)))
    page = _NOTE.sub(r"\n\1", _DIRECTIVE.sub("", _TAB.sub(r"\1:", page)))
    page = re.sub(r"(?m)^ +(?=###### )", "", _LAYOUT.sub("", _SUMMARY.sub(heading, page)))
    lines, starts, items = page.split("\n"), [Entry(0, "", "")], []
    for token, following in pairwise(MarkdownIt().disable("inline").parse(page)):
        is_question = token.type == "paragraph_open" and not token.level and _QUESTION.fullmatch(following.content)
        if token.map and (token.type == "heading_open" or is_question):
            (first, end), words = token.map, following.content.replace("**", "")
            is_part = says(cues.caption, words) and not says(cues.numbering, words)
            is_caption = is_part or says(cues.numbered_way, words)
            if says(cues.label, words) or is_caption:
                lines[first:end] = [words * is_caption, *[""] * (end - first - 1)]
            elif not (is_question and words.endswith((":", "："))):
                lines[first:end] = [""] * (end - first)
                starts.append(Entry(first + 1, following.content, "", _level(token, words, cues)))
        elif token.map and token.type == "list_item_open" and token.level == 1:
            items.append(token.map)
    return lines, sorted([*starts, *_later_quotes(lines, starts)], key=lambda each: each.line), items


def _level(token: Token, words: str, cues: AnswerCues) -> int:
    """A bold line is below every heading. A question and a folded part are below none."""
    if token.type == "heading_open":
        return int(token.tag[1]) % _FOLDED
    return 0 if "?" in words or says(cues.numbering, words) else _FOLDED


def _later_quotes(lines: Sequence[str], starts: Sequence[Entry]) -> Iterator[Entry]:
    """A section may be a run of quoted errors, each with its advice below it."""
    firsts, has_quote, above = {each.line for each in starts}, False, ""
    for number, line in enumerate(lines, 1):
        has_quote &= number not in firsts
        if raised := _RAISED.fullmatch(line[:1000]):
            if has_quote and not above.startswith(">") and not above.endswith(":") and " " in above:
                yield Entry(number, raised[1], "")
            has_quote = True
        above = line.strip() or above


def _items(lines: Sequence[str], spans: Sequence[Sequence[int]], cues: AnswerCues) -> Iterator[Entry]:
    for start, end in spans:
        first = re.sub(r"^ *(?:[-*+]|\d+[.)]) +", "", lines[start])
        rest = dedent("\n".join(lines[start + 1 : end]))
        # An item that opens with the error has it for a heading. Another tells of it in a sentence.
        around, quotations = _QUOTED.subn("", first[:1000])
        if quotations and len(around) <= _MAX_AROUND and not is_step(around, cues):
            # Without advice of its own, it is one of several errors that share the section's.
            yield from [Entry(start + 1, first, rest)] * bool(rest.strip())
        else:
            yield Entry(start + 1, "", f"{first}\n{rest}")
