"""Which settings a report shows in use, and which the reporter says they tried. knowledge/attempts.yml has the cues."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from pydantic import Field

from bot.documents import Model, Several
from bot.lazy import lazy
from bot.patterns import AnyPattern, Match, Pattern, WordsPattern
from bot.reading.layout import Words
from bot.reading.outcomes import Outcome, OutcomeCues, outcomes_in
from bot.reading.text import Text

_MAX_MENTIONS = 8
_NEAR_MISSES = 32
"""For each mention. A short name stands inside many words, as `tp` does in `http`."""
_REACH = 240
_SHORT_SENTENCE = 40
_LEAD = 24
_TAIL = 12
_LIST_ROWS = 8
_MAX_TICKS = 24
_FOLDED = bytes.maketrans(b"-" + bytes(range(65, 91)), b"_" + bytes(range(97, 123)))
_VALUE = re.compile(rb"""["'\]]{0,2}(?: ?[=:] ?|\s{1,20}value: | (?:to |of |is )?)["']?(?!-)([\w.:,/+-]{1,80})""")
# "From 16 to 8 to 1", or "8, 4 and 2".
_SERIES = re.compile(
    rb"""(?:\ (?:from|of|to)|\ ?[=:])?\ ?\(?(\d{1,9}+(?:\.\d{1,4})?)
         (?: (?:,?\ ?(?:(?:down\ )?to|-?->|\xe2\x86\x92|(?:and\ )?then)\ ?(\d{1,9}+(?:\.\d{1,4})?)){1,8}+
           | (?:,\ ?\d{1,9}+(?:\.\d{1,4})?){1,8}+,?\ (?:and(?:\ even)?|or)\ (\d{1,9}+(?:\.\d{1,4})?) )
         (?!\w|\ ?(?i:gpu|gb|x))
    """,
    re.VERBOSE,
)
_SWITCHING_CALL = re.compile(rb"\.(?:enable_\w{1,60}|\w{1,60}_enable)\(")
_NUMBER = re.compile(r"\d{1,9}(?:\.\d{1,4})?")
_ITEM = re.compile(rb" *(?:[-*+]|\d\d?[.)]) ")
_TICKED = re.compile(rb" *[-*+] \[[xX]\] ")
_TICK = re.compile(rb"\[[xX]\] ")
_COMMENTED_OUT = re.compile(rb" *(?://|#(?![#\d]|SBATCH))")
_OFF = ("false", "0", "none", "no", "off")


class Tunable(Model):
    about: str | None = None
    names: Several[str] = ()
    words: WordsPattern | None = None
    look_alike: AnyPattern | None = None
    least: int | None = None


class SentenceCues(Model):
    untried: AnyPattern
    own_attempt: AnyPattern
    both_ways: AnyPattern
    ruled_out: AnyPattern
    denied: AnyPattern
    advised: AnyPattern
    in_use: AnyPattern
    tried: AnyPattern
    done: AnyPattern
    changed: AnyPattern
    list: AnyPattern
    sentence_end: AnyPattern
    clause_end: AnyPattern


class AttemptCues(Model):
    settings: dict[str, Tunable] = Field(max_length=200)
    sentences: SentenceCues

    @cached_property
    def canonical(self) -> dict[str, str]:
        return {other: name for name, setting in self.settings.items() for other in setting.names}


@dataclass(frozen=True)
class Mention:
    offset: int
    value: str | None
    """What it is set to. Behind a flag that may be just the next word."""
    flag: bool
    """It is given as a flag, switched on by a call, or said to be in use."""
    tried: bool = False
    helped: bool = False
    ruled_out: bool = False

    @property
    def switched_on(self) -> bool:
        """`cache=use_cache` is source code, and says nothing."""
        value = self.value
        return value not in _OFF and (self.flag or value == "true" or bool(value and not value.isidentifier()))


def _lowered_to(data: bytes, offset: int) -> str | None:
    """The end of a falling series. One that rises may be a range."""
    series = _SERIES.match(data, offset)
    return last.decode() if series and float(last := series[2] or series[3]) < float(series[1]) else None


class Attempts:
    """A setting is written `--flag` or `NAME=value` if a step switches it on, and bare if it changes an amount."""

    def __init__(self, text: Text, words: Words, cues: AttemptCues, outcomes: OutcomeCues) -> None:
        self._text, self._words, self._cues, self._outcomes = text, words, cues, outcomes
        self._found: dict[str, list[Mention]] = {}

    def spent(self, written: str) -> bool:
        """Advising it would tell the reporter nothing."""
        name, _, wanted = written.partition("=")
        mentions = self._mentions(name)
        if any(mention.tried for mention in mentions):
            return True
        values = [mention.value for mention in mentions if mention.value]
        if wanted.lower() not in ("", "true", "1"):
            return any(value.startswith(wanted.lower()) for value in values)
        if wanted == "1":  # A switch, or an amount such as a count of threads.
            mentions = [each for each in mentions if each.value == "1" or not _NUMBER.fullmatch(each.value or "")]
        if wanted or name.startswith("-"):
            return any(mention.switched_on for mention in mentions)
        setting, amount = self._setting(name)[1], self.amount(name)
        least = setting.least if setting else None
        return least is not None and amount is not None and float(amount) <= least

    def ruled_out(self, written: str) -> bool:
        """The reporter says that they cannot change it."""
        return any(mention.ruled_out for mention in self._mentions(written.partition("=")[0]))

    def helped(self, written: str) -> bool:
        return any(mention.helped for mention in self._mentions(written.partition("=")[0]))

    def amount(self, name: str) -> str | None:
        """The last number that it was set to. Fractions get two decimals, so that they compare as versions do."""
        numbers = self.amounts(name)
        return (f"{float(last):.2f}" if "." in last else last) if numbers and (last := numbers[-1]) else None

    def amounts(self, name: str) -> list[str]:
        """Every number that it was set to, in the order of the text."""
        return [each.value for each in self._mentions(name) if each.value and _NUMBER.fullmatch(each.value)]

    def named_between(self, start: int, end: int) -> bool:
        """Whether any setting that was asked about is tried in this stretch."""
        return any(each.tried and start <= each.offset < end for found in self._found.values() for each in found)

    def _setting(self, written: str) -> tuple[str, Tunable | None]:
        name = written.lstrip("-").lower().replace("-", "_")
        name = self._cues.canonical.get(name, name)
        return name, self._cues.settings.get(name)

    def _mentions(self, written: str) -> list[Mention]:
        name, setting = self._setting(written)
        if name not in self._found:
            spans = set(self._spelt(name))
            if setting:
                spans.update(*map(self._spelt, setting.names))
                # Words may match only the start of a name, and its value stands behind the whole.
                starts = {start for start, _ in spans}
                spans.update(each for each in self._called(setting) if each[0] not in starts)
                spans = {each for each in spans if not self._looks_alike(setting, *each)}
            self._found[name] = [mention for span in sorted(spans) if (mention := self._read(*span))]
        return self._found[name]

    @lazy
    def _folded(self) -> bytes:
        return self._text.data.translate(_FOLDED) + b" "

    def _spelt(self, name: str) -> Iterator[tuple[int, int]]:
        """The last few, since a log may repeat a name on every line and the reporter's news come last."""
        data, spelt, end = self._folded, name.encode(), len(self._folded)
        room = _NEAR_MISSES * _MAX_MENTIONS
        while room > 0 and spelt and (end := data.rfind(spelt, 0, end)) >= 0:
            before, after = data[max(0, end - 3) : end].rstrip(b"_")[-1:], data[end + len(spelt) :][:1]
            whole = not (before.isalnum() or after.isalnum() or after == b"_")
            room -= _NEAR_MISSES if whole else 1
            if whole:
                yield end, end + len(spelt)

    def _called(self, setting: Tunable) -> Iterator[tuple[int, int]]:
        if not setting.words:
            return
        for found in setting.words.all_in(self._words.sieve, limit=_MAX_MENTIONS):
            start = self._words.offset_of(found.start())
            yield start, start + found.end() - found.start()
        ticked = (setting.words.search(self._text.data, *row) for row in self._ticked_attempts)
        yield from (found.spans[0] for found in ticked if found)

    @lazy
    def _ticked_attempts(self) -> list[tuple[int, int]]:
        """Such rows are mostly a form's, and so no part of the reporter's words."""
        ticks = islice(_TICK.finditer(self._text.data), _MAX_TICKS)
        rows = (self._text.row_span(found.end()) for found in ticks)
        return [row for row in rows if self._is_listed(row[0])]

    def _looks_alike(self, setting: Tunable, start: int, end: int) -> bool:
        found = setting.look_alike and setting.look_alike.search(self._text.data, start - _LEAD, end + _TAIL)
        return bool(found and found.start() < end and found.end() > start)

    def _read(self, start: int, end: int) -> Mention | None:
        data, cues = self._text.data, self._cues.sentences
        assigned = _VALUE.match(data, end)
        value = assigned[1].decode().lower().rstrip(".,:") if assigned else None
        flag = data[max(0, start - 2) : start] == b"--" or _SWITCHING_CALL.match(data, max(0, start - 1)) is not None
        index = self._words.index_of(start)
        row_start = self._text.row_span(start)[0]
        if _COMMENTED_OUT.match(data, row_start):
            return None
        if index is None:
            lead = data[max(row_start, start - 60) : start]
            is_ticked = _TICKED.match(data, row_start) and not cues.untried.search(lead)
            if is_ticked and (cues.tried.search(lead) or self._is_listed(row_start)):
                return Mention(start, value, flag, tried=True)
            return None if not (value or flag) or cues.advised.search(lead) else Mention(start, value, flag)

        words = self._words.data
        first, last = self._around(cues.sentence_end, index, end - start, max(0, index - _REACH), index + _REACH)
        left, right = self._around(cues.clause_end, index, end - start, first, last)
        if any(index < each.end() and each.start() <= index + end - start for each in self._refusals(left, right)):
            return Mention(start, value, flag, ruled_out=True)
        if self._is_untried(words[left:index]) or cues.denied.search(words[index + end - start : right]):
            return None
        asks = words[left:right].rstrip().endswith((b"?", "？".encode()))
        lowered_to = _lowered_to(data, end)
        value = lowered_to or value
        said_so = lowered_to or cues.tried.search(words, first, right) or cues.both_ways.search(words, left, index)
        taken = not asks and bool(said_so or self._is_done(index, end - start, left))
        outcome = self._outcome(index, left, right, last, taken=taken)
        helped = outcome is Outcome.GOOD
        tried = (
            taken
            or outcome in (Outcome.GOOD, Outcome.IN_VAIN)
            or (outcome is Outcome.TROUBLE and cues.changed.search(words, left, right) is not None)
            or self._is_listed(row_start)
        )
        return Mention(start, value, flag or cues.in_use.search(words, left, right) is not None, tried, helped)

    def _is_untried(self, lead: bytes) -> bool:
        """The nearer cue counts, as in "please help, I tried a smaller batch"."""
        cues = self._cues.sentences
        found = [*cues.untried.find(lead, limit=_MAX_MENTIONS)]
        return bool(found) and not cues.own_attempt.search(lead, found[-1].end()) and not cues.both_ways.search(lead)

    def _refusals(self, left: int, right: int) -> Iterator[Match]:
        return self._cues.sentences.ruled_out.find(self._words.data, left, right, limit=_MAX_MENTIONS)

    def _is_done(self, index: int, length: int, left: int) -> bool:
        """Its own words say so. They say nothing of another setting in the sentence."""
        found = self._cues.sentences.done.find(self._words.data, left, index + length + _TAIL, limit=_MAX_MENTIONS)
        return any(each.start() < index + length and each.end() > index for each in found)

    def _outcome(self, index: int, left: int, right: int, last: int, *, taken: bool) -> Outcome | None:
        """What became of it, from its own clause or those after. A short next sentence may say it too."""
        words = self._words.data
        clauses = [each for each in outcomes_in(words[left:last], self._outcomes) if left + each.end > index]
        if clauses and clauses[0].outcome is Outcome.GOOD and left + clauses[0].start < right:
            return Outcome.GOOD
        following = self._cues.sentences.sentence_end.search(words, last, last + _SHORT_SENTENCE)
        end = following.end() if following else len(words)
        after = outcomes_in(words[last:end], self._outcomes) if not clauses and end <= last + _SHORT_SENTENCE else []
        if any(each.outcome is Outcome.IN_VAIN for each in (*clauses, *after)):
            return Outcome.IN_VAIN
        result = next(iter([*clauses, *after]), None)
        if taken and result and result.outcome is Outcome.GOOD and not result.elsewhere:
            return Outcome.GOOD
        return Outcome.TROUBLE if any(each.outcome is Outcome.TROUBLE for each in clauses) else None

    def _around(self, boundary: Pattern, index: int, length: int, first: int, last: int) -> tuple[int, int]:
        """The stretch between two boundaries that holds a mention."""
        words = self._words.data
        before = [found.end() for found in boundary.find(words, first, index, limit=_REACH)]
        after = boundary.search(words, min(index + length - 1, last), last)
        return before[-1] if before else first, after.end() if after else last

    def _is_listed(self, row_start: int) -> bool:
        """Under "I have tried:", which may be a heading. Rows without a bullet must follow it without a gap."""
        data = self._text.data
        above = data[max(0, row_start - 4 * _REACH) : row_start].split(b"\n")[-2::-1]
        is_list = self._cues.sentences.list.search
        if _ITEM.match(data, row_start):
            rows = (row for row in islice(filter(bytes.strip, above), _LIST_ROWS) if not _ITEM.match(row))
            return is_list(next(rows, b"")) is not None
        rows = (row for row in takewhile(bytes.strip, above[:_LIST_ROWS]) if row.rstrip().endswith((b":", b".")))
        lead = next(rows, b"").rstrip()
        return lead.endswith(b":") and is_list(lead) is not None
