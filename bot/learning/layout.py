"""Sentences and code blocks, laid out as a rule's causes. Advice is kept whole or not at all."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile, zip_longest

from bot.learning.rewording import is_step, replaced, says
from bot.learning.statements import Statement
from bot.reading.wordings import AnswerCues

MAX_FIELD = 1000
BEFORE_STEPS = "What to do:"

_MAX_CHARACTERS = 1500
_MAX_PARTS = 3
_MAX_STEPS = 7
_MAX_BLOCK_LINES = 15
_MAX_INLINE = 200
_MAX_PATHS = 4
_PATH = re.compile(r"(?:[A-Z]:\\|~?/)[^\s`]{1,100}")
_PROMPT = re.compile(r"^(?:\$|>>>) ", re.MULTILINE)
_SHOWS_FILE = re.compile(r"\$ cat [^\s<>|]+")
_INSTALL = re.compile(r"\b(?:pip3?|mim|conda|mamba) install [^`\n]*")
_WORD = re.compile(r"""["'][^"']*["']|(?<!\S)(?P<range>[A-Za-z][\w.\[\],!=-]*[<>]=?\d(?:[\w.,<>=!*+]*[\w*])?)""")
_ONE_PYTHON = re.compile(r"\bpython3\.\d+(?= -m pip )")
_IMPORT = re.compile(r"import [\w.]+(?: as \w+)?\n|from [\w.]+ import ")
_SHELLS = ("sh", "bash", "shell", "console", "zsh")
_TOO_LONG = "its advice is too long for a comment"


class NothingToLearnError(Exception):
    """Says why, in words that hold nothing of the source."""


@dataclass(frozen=True)
class Part:
    """What one cause can show: some sentences, then steps, then one block."""

    text: str
    more: str = ""
    steps: tuple[str, ...] = ()
    command: str = ""
    language: str = "shell"


def parts_of(statements: Sequence[Statement], cues: AnswerCues) -> tuple[Part, ...]:
    if statements[-1].text.endswith(":") and not statements[-1].block:
        raise NothingToLearnError("its advice leads up to something that a comment cannot show")
    if any("[link]" in each.text + each.block or "[masked]" in each.block for each in statements):
        raise NothingToLearnError("its advice holds an address or a value that may be secret")
    statements = [replace(each, text=_runnable(each.text), block=_runnable(each.block)) for each in statements]
    parts = tuple(_part(run, cues) for way in _ways(statements, cues) for run in _runs(way, cues))
    size = sum(len(re.sub(r"\]\([^()]*\)", "", each.text)) + len(each.block) for each in statements)
    if size > _MAX_CHARACTERS or len(parts) > _MAX_PARTS or not all(map(_fits, parts)):
        raise NothingToLearnError(_TOO_LONG)
    return parts


def _runnable(text: str) -> str:
    """A shell takes the sign in a bare `x>=1` for a redirection, and the reader may have another Python."""

    def quoted(command: re.Match[str]) -> str:
        return _WORD.sub(lambda word: f'"{word[0]}"' if word["range"] else word[0], command[0])

    return _INSTALL.sub(quoted, _ONE_PYTHON.sub("python", text))


def inline(command: str, language: str, cues: AnswerCues, most: int = 2) -> str:
    """A block as words of a sentence. Empty if it has over `most` lines, or cannot be parted."""
    lines = [line.strip() for line in re.sub(r" *\\\n *", " ", command).split("\n") if line.strip()]
    if any(says(cues.condition, line) for line in lines):
        return ""
    lines = [line for line in lines if not line.startswith("# ")]
    if language == "text" and 1 < len(lines) <= _MAX_PATHS and all(map(_PATH.fullmatch, lines)):
        return ", ".join(f"`{line}`" for line in lines)
    if len(lines) > (most if language == "shell" else 1) or any("`" in x or len(x) > _MAX_INLINE for x in lines):
        return ""
    return ", then ".join(f"`{line}`" for line in lines)


def _fits(part: Part) -> bool:
    fix = len(part.more) + sum(len(step) + 4 for step in part.steps)
    is_short = max(len(part.text), fix, len(part.command)) <= MAX_FIELD
    return is_short and len(part.steps) <= _MAX_STEPS and part.command.count("\n") < _MAX_BLOCK_LINES


def _ways(statements: Sequence[Statement], cues: AnswerCues) -> Iterator[Sequence[Statement]]:
    """Causes or remedies that stand each on its own."""
    lead = list(takewhile(lambda each: not each.item, statements))
    if (
        lead
        and len({each.item for each in statements} - {0}) > 1
        and says(cues.alternatives, lead[-1].text)
        and not lead[-1].block
    ):
        # Whatever came before "there are two ways" is the cause.
        cause = replaced(cues.before_ways, lead[-1].text)
        ways = [lead[:-1] + [replace(lead[-1], text=cause)] * (cause not in ("", lead[-1].text))]
        ways += [[]] * any(is_step(each.text, cues) for each in ways[0])  # Steps of its own are not the first way's.
        for before, each in pairwise(statements[len(lead) - 1 :]):
            ways += [[]] if each.item not in (0, before.item) and before.item else []
            ways[-1].append(replace(each, item=0))
        yield from ways
        return
    starts = [index for index, each in enumerate(statements) if each.starts_way][1:]
    yield from (statements[start:end] for start, end in pairwise([0, *starts, len(statements)]))


def _runs(statements: Sequence[Statement], cues: AnswerCues) -> Iterator[Sequence[Statement]]:
    """A block that cannot go into its sentence ends a cause, unless what follows goes on from it."""
    start = 0
    for end, (statement, following) in enumerate(zip_longest(statements, statements[1:]), 1):
        is_next_step = following and following.ordered and not says(cues.or_else, following.text)
        is_other = following and not is_next_step and says(cues.another_way, following.text)
        is_half = following and following.text[:1].islower() and not following.block
        if following is None or (is_other and not is_half and _stands_apart(statement, cues)):
            yield statements[start:end]
            start = end


def _stands_apart(statement: Statement, cues: AnswerCues) -> bool:
    return bool(statement.block) and not inline(*_block(statement, cues), cues)


def _part(run: Sequence[Statement], cues: AnswerCues) -> Part:
    shown, *others = [each for each in run if _stands_apart(each, cues)] or [run[-1]]
    if others:
        raise NothingToLearnError("its steps have more blocks of code than a cause can show")
    texts = [_sentence(each, following, cues, is_shown=each is shown) for each, following in zip_longest(run, run[1:])]
    command = _block(shown, cues)
    if len({each.item for each in run} - {0}) < 2:
        # A block may part a sentence, whose second half starts in lower case.
        first = 2 if run[0].block and texts[1:] and texts[1][:1].islower() else 1
        return Part(" ".join(texts[:first]), " ".join(texts[first:]), (), *command)
    lead = len(list(takewhile(lambda each: not each.item, run)))
    steps: list[str] = []
    # A paragraph between two items belongs to the first. One after the list is a step, unless it only points on.
    end = max(index for index, each in enumerate(run) if each.item) + 1
    end = end if run[end:] and run[end].text[:1].isupper() and not says(cues.pointer, run[end].text) else len(run)
    for item, pairs in groupby(zip(run[lead:end], texts[lead:end], strict=True), lambda pair: pair[0].item):
        words = " ".join(text for _, text in pairs)
        steps.append(words if item else f"{steps.pop()} {words}")
    steps += [" ".join(texts[end:])] * (end < len(run))
    return Part(texts[0] if lead else BEFORE_STEPS, " ".join(texts[1:lead]), tuple(steps), *command)


def _sentence(statement: Statement, following: Statement | None, cues: AnswerCues, *, is_shown: bool) -> str:
    text, order = statement.text, "Run:" if _block(statement, cues)[1] == "shell" else "Use:"
    if is_shown and statement.block and says(cues.joins, text.rstrip(":")) and " " not in text:
        text = f"{text.rstrip(':').title()} {order.lower()}"
    elif not text or (statement.block and text.endswith(".") and says(cues.pointer, text)):
        text = f"{text} {order}".strip()  # A sentence that sends the reader elsewhere does not lead up to the block.
    is_ended = text.endswith((".", ":", "!", "?", "。", "：", "；"))
    if not statement.block:
        if following and (says(cues.joins, text) or (says(cues.joins, following.text) and " " not in following.text)):
            return text.lower() if text.isalpha() else text
        if following and following.item and not (statement.item or is_ended):
            return f"{text.rstrip(',')}:"
        return text if is_ended else text.rstrip(",;") + ("。" if "一" <= text[-1] <= "鿿" else ".")
    if is_shown and following is None:
        return text if is_ended else f"{text.rstrip(',')}:"
    stop = "" if following and following.text[:1].islower() else "."
    if is_shown:
        text = text.rstrip(".:")
        below = replaced(cues.before_code, text, "the code below")
        return f"{below}{stop}" if below != text else f"{text} (see the code below){stop}"
    return f"{re.sub(r'[.]$', ':', text)} {inline(*_block(statement, cues), cues)}{stop}"


def _is_dialogue(block: str) -> bool:
    """Its later lines may be typed or printed, and only one of the two is safe to run."""
    is_shell = block.startswith("$ ") and ("\n> " in block or "<<" in block)
    return is_shell or (block.startswith(">>> ") and not all(x.startswith(">>> ") for x in block.split("\n") if x))


def _to_show(statement: Statement, cues: AnswerCues) -> str:
    """Where commands have a prompt, the other lines are what they print. Those count only if they are the point."""
    lines = statement.block.split("\n")
    typed = [x for above, x in pairwise(["", *lines]) if x.startswith(("$ ", "# ")) or above.endswith("\\")]
    if not any(line.startswith("$ ") for line in typed):
        return statement.block
    if len(typed) == 1 < len(lines):
        if _SHOWS_FILE.fullmatch(lines[0]):
            return "\n".join(lines[1:])
        if says(cues.prints, statement.text) and f"`{typed[0][2:]}`" in statement.text:
            return lines[-1]
    return "\n".join(typed)


def _block(statement: Statement, cues: AnswerCues) -> tuple[str, str]:
    if _is_dialogue(statement.block):
        return statement.block, "text"
    shown = _to_show(statement, cues)
    block = _PROMPT.sub("", shown)
    if statement.block.startswith("$ ") and not shown.startswith("$ "):
        return block, "text"
    if statement.language in _SHELLS or not block or (says(cues.command, block) and statement.language != "python"):
        return block, "shell"
    return block, "python" if statement.language in ("py", "python") or _IMPORT.match(block) else "text"
