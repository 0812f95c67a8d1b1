"""The facts of one finding, and whether a condition holds of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from bot.diagnosis.case import Case
from bot.lazy import lazy
from bot.reading.tracebacks import Stack
from bot.rules.references import KNOWN, is_specifier
from bot.rules.schema import Condition, Conditional


class Facts:
    """The report's facts, with those of one finding: its captures and its stack."""

    def __init__(
        self,
        case: Case,
        own: Mapping[str, Callable[[], str | None]],
        find_stack: Callable[[], Stack | None] = lambda: None,
    ) -> None:
        self.case, self.own, self.find_stack = case, own, find_stack
        self._of_stack = case.vocabulary.stack_signals

    @lazy
    def stack(self) -> Stack | None:
        return self.find_stack()

    @property
    def sure(self) -> "Facts":
        """Without the digits that may be misread."""
        return self._without_digits if self.case.report.has_screenshot else self

    @lazy
    def _without_digits(self) -> "Facts":
        return Facts(self.case.sure, {name: partial(self._if_sure, name) for name in self.own}, self.find_stack)

    def _if_sure(self, name: str) -> str | None:
        value = self.own[name]() or ""
        return value or None if not any(map(str.isdigit, value)) or value.encode() in self.case.sure.text.data else None

    def get(self, name: str) -> str | None:
        if name in self.own and (value := self.own[name]()) is not None:
            return value
        if name == "frame":
            return self._frame()
        return self._in_stack(name) if name in self._of_stack else self.case.get(name)

    def _frame(self) -> str | None:
        """Of a screenshot, only the error is repeated."""
        return self.stack.own_frame if self.stack and not self.case.report.has_screenshot else None

    def _in_stack(self, signal: str) -> str | None:
        if stack := self.stack:
            for value, pattern in self._of_stack[signal]:
                if self.case.searcher.may_hold(pattern) and stack.tail and pattern.search(stack.tail):
                    return value
        return None

    def allow(self, item: Conditional) -> bool:
        when, unless = item.when, item.unless
        return (not when or self.satisfy(when)) and not (unless and self.satisfy(unless))

    def satisfy(self, conditions: Sequence[Condition]) -> bool:
        case = self.case
        for condition in conditions:
            in_text, in_words, facts, searches = condition.check
            # Asking the sieves costs next to nothing, and a fact may take much work.
            if in_text and not all(map(case.searcher.may_hold, in_text)):
                continue
            if in_words and not case.words.sieve.passes(in_words):
                continue
            for name, wanted in facts:
                if (value := self.get(name)) is None or not _fits_any(value, wanted):
                    break
            else:
                if not searches or self._find(condition):
                    return True
        return False

    def _find(self, condition: Condition) -> bool:
        """The part of a condition that takes a search."""
        case, report = self.case, self.case.report
        for name, wanted in condition.packages.items():
            version = report.packages.version(name)
            if version is None or not _fits_any(version.partition("+")[0], wanted):
                return False
        says, shows = condition.reporter_says, condition.traceback_shows
        return bool(
            (not says or says.sought_in(report.words.sieve))
            and (not shows or (self.stack and shows.search(self.stack.whole)))
            and (not condition.already_tried or any(map(report.attempts.spent, condition.already_tried)))
            and (not condition.known_to_help or any(map(report.attempts.helped, condition.known_to_help)))
            and (not condition.mentions or case.mentions(condition.mentions))
        )


@lru_cache(maxsize=2048)
def _fits_any(value: str, wanted: tuple[str, ...]) -> bool:
    return any(_fits(value, one) for one in wanted)


def _fits(value: str, wanted: str) -> bool:
    if not is_specifier(wanted):
        # A bare version stands for its series: 2.1 fits 2.1.2.
        return wanted == KNOWN or value.lower() == wanted.lower() or value.startswith(f"{wanted}.")
    try:
        return SpecifierSet(wanted).contains(Version(value).base_version)
    except InvalidVersion:
        return False
