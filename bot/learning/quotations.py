"""The error messages that a page quotes: in a heading, in a sentence, or as a log."""

import builtins
import re
from collections.abc import Sequence

from bot.history.error_lines import error_lines
from bot.learning.messages import GAP
from bot.learning.rewording import is_step, replaced, says
from bot.learning.statements import Statement
from bot.reading.masking import masked
from bot.reading.report import Lexicon, read_report
from bot.reading.wordings import AnswerCues

QUOTATION = re.compile(r'`([^`]+)`|(?<!\w)["“](.+?)["”](?=[;,.:?)]|$| (?!may |is |was |has |in |of |\w+ not ))')
EXCEPTION = re.compile(r"(?:[\w.]*(?:Error|Exception)|(?:fatal )?error|ERROR)(?: \w?\d+)?: +\S")

# In place of a block's language: a message that had no fence, and what a check prints.
UNFENCED, OUTCOME = "unfenced", "outcome"

_MAX_LINES = 4
_MAX_MESSAGE = 400
_MIN_WORDS = 3
_MIN_UNMARKED = 4
# Where and when a line was logged.
_PREFIX = re.compile(r"^(?:(?:\[[^\[\]]{0,60}\]|\S{0,200}[:(]\d+\)?:?|#|[\d:.,/-]{8,30}) +){1,8}")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")  # As reading a report does.
_RAISE = re.compile(r"""(?:raise|throw(?: new)?) (?:\w+\.)*(\w+)\( ?(?:f?(["'])(.*?)(?:\2|$))?""")
_NAMED_EXCEPTION = re.compile(r"[\w.]+(?:Error|Exception): +\S")
_BEFORE_EXCEPTION = re.compile(r"^.* ; (?=\w+(?:Error|Exception): )")  # A traceback, retyped on one line.
_OWN_EXCEPTION = re.compile(r"(?:[A-Z][a-z]+){2,}(?:Error|Exception)")
_NO_ARGUMENTS = re.compile(rf"(?<=\w\()\) ?{GAP}")
_LONG_WORD = re.compile(r"[a-z]{5,}")
_CODE = ("py", "python", "cpp", "c++", "yaml", "json")


class Quotations:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._cues = lexicon, lexicon.wordings.answers

    def in_heading(self, heading: str) -> list[str]:
        """Outside quotation marks, only an exception's name shows that the words are a tool's."""
        quotations, bare = _quoted_in(heading), _NAMED_EXCEPTION.search(heading)
        if bare and (not quotations or (not bare.start() and "`" not in heading[:20])):
            quotations = [replaced(self._cues.circumstance, heading[bare.start() :].replace("`", "").rstrip("?"))]
        own = [each for each in quotations if _OWN_EXCEPTION.fullmatch(each) and not hasattr(builtins, each)]
        return self.messages(quotations) or own

    def in_sentence(self, text: str) -> list[str]:
        text = unlabelled(text, self._cues)
        is_told = says(self._cues.tells_of_error, QUOTATION.sub("", text)) or text[:1] in '`"'
        quotations = [each for each in _quoted_in(text) if is_told or EXCEPTION.match(each)]
        return self.messages([text] if EXCEPTION.match(text) else quotations)

    def in_block(self, statement: Statement, heading: str, *, is_first: bool) -> list[str] | None:
        """What the heading repeats of a log, or else the error that ended the run. None if it is no log."""
        block, cues = statement.block, self._cues
        is_code = "```" in block or (statement.language in _CODE and not EXCEPTION.search(block))
        if not block or is_code or statement.language == OUTCOME:
            return None
        tails = [heading[found.end() :].strip('`"') for found in re.finditer(r"^|: ", heading)] + _quoted_in(heading)
        named = self.messages([tail for tail in tails if tail and tail in block][:1])
        errors = error_lines(read_report("", [block], self._lexicon), most=_MAX_LINES)
        lead = "" if is_step(statement.text, cues) else statement.text
        is_announced = says(cues.announces, lead)
        is_told = is_announced or says(cues.tells_of_error, lead) or (is_first and not statement.text)
        is_message = statement.language == UNFENCED or (is_told and "\n" not in block)
        found = named or self.messages([_with_tool(each.message, block) for each in errors] or [block] * is_message)
        if found and not named:
            found = [_nearest(heading, found[0], self.messages(re.findall(r"(?m)^\S.*", block)[-_MAX_LINES:]))]
        return found[:1] if found or errors or (is_announced and not says(cues.command, block)) else None

    def messages(self, quotations: Sequence[str]) -> list[str]:
        """Those that are a tool's words for a failure, as it prints them."""
        return list(dict.fromkeys(filter(self._is_message, map(self._as_printed, quotations))))

    def opened(self, message: str) -> str:
        """With a gap for each of the page's stand-ins."""
        opened = _NO_ARGUMENTS.sub(GAP, replaced(self._cues.stand_in, message, GAP))
        return re.sub(rf"^(?:{GAP}\W*)+", "", opened).strip(f" {GAP}")

    def _as_printed(self, quotation: str) -> str:
        text = " ".join(re.sub(r"\*\*(\w+)\*\*", r"__\1__", quotation[:_MAX_MESSAGE]).split())
        text = "".join(filter(str.isprintable, masked(text))).translate(_STRAIGHT)
        text = _PREFIX.sub("", text[1:-1] if text[:1] == text[-1:] == '"' else text)
        text = _BEFORE_EXCEPTION.sub("", text)
        if raised := _RAISE.match(text):
            return f"{raised[1]}: {raised[3]}" if raised[3] else ""
        return text

    def _is_message(self, text: str) -> bool:
        cues, fixed = self._cues, self.opened(text)
        least = _MIN_WORDS if EXCEPTION.search(fixed) else _MIN_UNMARKED
        is_long = len(re.findall(r"[^\W\d]{2,}", fixed)) >= least and " " in fixed
        is_command = not EXCEPTION.search(fixed) and (says(cues.command, fixed) or re.match(r"-|\S+=\S+ ", fixed))
        is_tools = not (is_command or says(cues.asking, fixed))
        is_routine = says(cues.routine, fixed) and not says(cues.tells_of_error, fixed)
        return is_long and is_tools and not is_routine and says(cues.failure, fixed) and not says(cues.vague, fixed)


def unlabelled(text: str, cues: AnswerCues) -> str:
    """Before a quotation, "Error:" is the author's word and not the tool's."""
    label, _, rest = text.partition(": ")
    return rest if says(cues.label, label) and says(cues.tells_of_error, label) and QUOTATION.match(rest) else text


def _nearest(heading: str, error: str, lines: Sequence[str]) -> str:
    """The error line may be a general one, beside the line that the heading is about."""

    def shared(line: str) -> int:
        return len(set(_LONG_WORD.findall(heading.lower())) & set(_LONG_WORD.findall(line.lower())))

    best = max(lines, key=shared, default=error)
    return best if shared(best) > 1 and not shared(error) else error


def _with_tool(message: str, log: str) -> str:
    """The words before a bare "error:" say whose error it is."""
    found = re.search(rf"(?m)^ *((?:[A-Za-z]+ ){{1,3}}){re.escape(message[:40])}", log)
    return found[1] + message if found and message.lower().startswith("error") else message


def _quoted_in(text: str) -> list[str]:
    return [found[1] or found[2] for found in QUOTATION.finditer(text)]
