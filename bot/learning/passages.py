"""The passage of a reply that holds its advice. It is kept whole, but for the sentences that are only talk."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.learning.layout import NothingToLearnError, parts_of
from bot.learning.remedies import Remedy, linked, remedy_of
from bot.learning.rewording import for_a_stranger, is_step, replaced, says
from bot.learning.statements import Statement, statements_in
from bot.reading.wordings import AnswerCues

_MAX_SENTENCE = 400
_MAX_SENTENCES = 6
_MAX_BLOCKS = 2
_MIN_REPEATED = 4
_MAX_ADDED = 3
_NO_STEP = "the answer gives no step that stands on its own"
_IN_PIECES = "its steps cannot be parted from the rest of the answer"
_LEADS_AWAY = re.compile(r"://|\[link\]|\]\(|\bwww\.|#\d|GH-\d|\w\.(?:com|org|net|io|ru|cn|xyz|me|ly|sh|app|dev)\b")
_SPACED_CODE = re.compile(r"[^`]*(?:`[^`\s]*`[^`]*)*`[^`\s]*\s")
_CODE = re.compile(r"`[^`]+`|[\w.]+ ?= ?\S+|[\w.]+\(.*\);?")
# A quotation that ends a reply is no part of an earlier post, but what the line above it is about.
_CITED = re.compile(r"(?<=[\w:])[ \r]{0,9}\n> ?([^\n`]{1,200}=[^\n`]{1,200})\s*\Z")
_LINK = re.compile(r"https?://\S+")
_PROSE = re.compile(r"(?:[A-Za-z'’]+[,;]? +){2}|[^\W -~]|`|://")


def advises(body: str, cues: AnswerCues) -> bool:
    """It has a step, whether or not that would do for a stranger, and does not only add to an earlier reply."""
    said = [for_a_stranger(each, cues) for each in statements_in(body, by_line=True)]
    return any(_is_advice(each, cues) for each in said) and not says(cues.refers_back, said[0].text)


def in_reply(body: str, error: str, home: str, cues: AnswerCues, *, trusted: bool) -> Remedy:
    """Only a `trusted` reply gives links and commands."""
    lines = statements_in(_CITED.sub(r"\n```\n\1\n```", replaced(cues.mail_quote, body)), by_line=True)
    written = _with_loose_lines([each for each in lines if not _repeats(each, error)], cues)
    # A link to a fix is another project's by now, and tells the cause.
    written = [each for each in written if "://" in each.text or not says(cues.mended, each.text)]
    said = [for_a_stranger(each, cues) for each in written]
    usable = [each for each in said if _stands_alone(each, cues)]
    steps = [each for each in usable if _is_step(each, cues)]
    if not trusted:
        if not all(_is_inert(each, cues) for each in steps):
            raise NothingToLearnError("the answer has a link or a command, and is not a maintainer's")
        usable = [each for each in usable if _is_inert(each, cues)]
    is_explained = any(says(cues.cause, x.text) and not says(cues.hollow, x.text) for x in usable if x not in steps)
    if not steps or not (is_explained or any(_is_advice(each, cues) for each in steps)):
        raise NothingToLearnError(_NO_STEP)
    kept = _passage(said, usable, cues)
    _require_whole(kept, said, cues)
    remedy = _with_words([replace(each, text=linked(each.text, home)) for each in kept], cues)
    asked = (says(cues.question, one.text) for one, step in zip(written, said, strict=True) if step in steps)
    return replace(remedy, is_hope=all(asked))


def _passage(said: Sequence[Statement], usable: Sequence[Statement], cues: AnswerCues) -> list[Statement]:
    """From the first sentence that tells something to the last, with those that these lean on or that finish them."""
    tells = [x in usable and (_is_step(x, cues) or says(cues.cause, x.text) or "`" in x.text) for x in said]
    start, end = tells.index(True), len(said) - tells[::-1].index(True)
    start -= bool(start and says(cues.refers_back, said[start].text))
    for last, each in pairwise(said[end - 1 :]):
        if not (says(cues.refers_back, each.text) or "://" in each.text or each.item == last.item != 0):
            break
        end += 1
    kept = [
        each
        for each in said[start:end]
        if each in usable and (_PROSE.search(each.text) or each.block or _is_step(each, cues))
    ]
    # What leans on a sentence that was left out goes with it, unless it is a step.
    for before, each in pairwise(said):
        if each in kept and before not in kept and says(cues.leaning, each.text) and not _is_step(each, cues):
            kept = kept if says(cues.before_cause, each.text) else [x for x in kept if x is not each]
    if sum(not each.item for each in kept) > _MAX_SENTENCES:
        advising = {each.paragraph for each in kept if _is_step(each, cues) or each.block}
        kept = [each for each in kept if each.paragraph in advising]
    return kept


def _require_whole(kept: Sequence[Statement], said: Sequence[Statement], cues: AnswerCues) -> None:
    """Without its main step, its code or an item of its list, the rest would mislead."""
    left = [each for each in said if each not in kept]
    main = next((each for each in said if _is_advice(each, cues) and "?" not in each.text), None)
    is_cut = main in left or any(each.ordered or _is_code(each, cues) for each in left)
    hangs = any(x in kept and before in left and says(cues.refers_back, x.text) for before, x in pairwise(said))
    is_mixed = any(says(cues.bare_code, each.text) or says(cues.other_error, each.text) for each in said)
    unlisted = [each for each in kept if not each.item]
    is_long = len(unlisted) > _MAX_SENTENCES or sum(bool(each.block) for each in unlisted) > _MAX_BLOCKS
    if is_cut or hangs or is_mixed or is_long:
        raise NothingToLearnError(_IN_PIECES)


def _with_words(kept: Sequence[Statement], cues: AnswerCues) -> Remedy:
    """A command that comes without a word is advice only if it shows its own reason, by upgrading or pinning."""
    commands = "\n".join(each.block for each in kept)
    if any(each.text for each in kept) or re.search(r"\w[=<>]=\d", commands):
        return remedy_of(kept, cues)
    if not (found := cues.upgrades.search(commands.encode(errors="replace"))):
        raise NothingToLearnError("the answer is a command, with no word on what it is for")
    name = (found.group(1) or b"").decode()
    title = f"The installed version of `{name}` is too old"
    step = replace(kept[0], text=f"Upgrade `{name}` to its latest version:")
    return Remedy(parts_of([step], cues), f"{title}.", title)


def _with_loose_lines(statements: Sequence[Statement], cues: AnswerCues) -> list[Statement]:
    """A line of code without a fence, a bare link or a sentence's second half belongs to the line before it."""
    joined: list[Statement] = []
    for each in statements:
        before, code = joined[-1] if joined else None, _loose_code(each, cues)
        if before is None or before.text.endswith("?"):
            joined.append(each)
        elif before.block:
            is_more = code and before.paragraph == each.paragraph
            joined[-1:] = [replace(before, block=f"{before.block}\n{code}")] if is_more else [before, each]
        elif _LINK.fullmatch(each.text):
            joined[-1] = replace(each, text=f"{before.text.rstrip('.:, ')}: {each.text}", item=before.item)
        elif _is_second_half(before, each, cues):
            joined[-1] = replace(each, text=f"{before.text} {each.text}", item=before.item)
        elif code and not _loose_code(before, cues) and (before.text[-1:] in ",:：" or is_step(before.text, cues)):
            joined[-1] = replace(before, text=f"{before.text.rstrip('.,:： ')}:", block=code)
        else:
            joined.append(each)
    return joined


def _loose_code(statement: Statement, cues: AnswerCues) -> str:
    if statement.block:
        return ""
    return statement.text.strip("`") if _CODE.fullmatch(statement.text) else for_a_stranger(statement, cues).block


def _is_second_half(before: Statement, statement: Statement, cues: AnswerCues) -> bool:
    is_open = before.paragraph == statement.paragraph and not before.text.endswith((".", "!", "?", ":"))
    goes_on = says(cues.goes_on, statement.text) or says(cues.leads_on, before.text)
    return is_open and goes_on and not (says(cues.bare_code, statement.text) or before.lost_link)


def _repeats(statement: Statement, error: str) -> bool:
    """It quotes the error and adds next to nothing."""
    said, known = (re.findall(r"\w+", text.lower()) for text in (statement.text, error))
    most = _MAX_ADDED if error in statement.text else 1
    return len(said) >= _MIN_REPEATED and not statement.block and sum(word not in known for word in said) <= most


def _is_step(statement: Statement, cues: AnswerCues) -> bool:
    code = "\n".join([*re.findall(r"`([^`]+)`", statement.text), statement.block])
    return is_step(statement.text, cues) or says(cues.command, code)


def _is_advice(statement: Statement, cues: AnswerCues) -> bool:
    is_talk = says(cues.courtesy, statement.text) or says(cues.request, statement.text)
    return _is_step(statement, cues) and not is_talk and bool(statement.block or not says(cues.hollow, statement.text))


def _is_code(statement: Statement, cues: AnswerCues) -> bool:
    return bool(statement.block) and not (says(cues.failure, statement.block) or says(cues.prints, statement.text))


def _stands_alone(statement: Statement, cues: AnswerCues) -> bool:
    text = statement.text
    if text.endswith(("?", "？")) or len(text) > _MAX_SENTENCE or statement.lost_link:
        return False
    if statement.block and " " not in text:
        return _is_code(statement, cues) or _is_step(statement, cues)
    if not statement.block and (says(cues.shows, text) or (text.isascii() and " " not in text)):
        return False
    talk = (cues.courtesy, cues.request, cues.fleeting, cues.elsewhere, cues.personal, cues.log_line)
    return not any(says(each, text) for each in talk)


def _is_inert(statement: Statement, cues: AnswerCues) -> bool:
    text = statement.text
    return not (statement.block or _LEADS_AWAY.search(text) or _SPACED_CODE.match(text) or says(cues.command, text))
