"""What a rule file may hold. docs/writing-rules.md explains each key."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, count
from typing import Annotated, Any, Literal, NamedTuple, Self
from zlib import crc32

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from bot.documents import FormatVersion, Model, Several
from bot.patterns import MAX_CHOICES, IndexedPattern, Pattern, SiftedPattern, WordsPattern
from bot.rules.older_keys import condition_keys, rule_keys
from bot.rules.steps import from_list


def _identifier(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+(?:-[a-z0-9]+)*", text):
        raise ValueError("an id is lower-case words joined by hyphens, such as voxel-grid-overflow")
    return text


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>`]+", text):
        raise ValueError("expected an address that starts with https://")
    return text


Id = Annotated[str, Field(max_length=64), AfterValidator(_identifier)]
PackageName = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9._-]{0,60}$")]
# Compiled here, since pydantic's own engine takes 50 ms over so many `\w`. This `$` lets a line break pass.
_SETTING = re.compile(r"^-{0,2}[A-Za-z][\w.-]{0,60}(=[\w.,:/-]{1,60})?$")
SettingName = Annotated[str, Field(pattern=_SETTING), AfterValidator(str.rstrip)]
Words = Annotated[str, Field(min_length=1, max_length=1000)]
Steps = Annotated[Words, BeforeValidator(from_list, json_schema_input_type=Words | list[Words])]


class Condition(Model):
    """Facts and the values they must have; all must hold."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Several[str]]

    mentions: SiftedPattern | None = Field(None, description="A pattern that must occur somewhere in the report.")
    reporter_says: WordsPattern | None = Field(
        None, description="A pattern that must occur in the reporter's own words."
    )
    traceback_shows: SiftedPattern | None = Field(
        None, description="A pattern that must occur in this error's traceback."
    )
    already_tried: Several[SettingName] = Field((), max_length=8, description="Settings that are in use or were tried.")
    known_to_help: Several[SettingName] = Field((), max_length=8, description="Settings with which it works.")
    packages: dict[PackageName, Several[str]] = Field(
        default_factory=dict, max_length=20, description="Packages, and the versions that they must have."
    )

    _older_keys = model_validator(mode="before")(condition_keys)

    @property
    def tests(self) -> dict[str, tuple[str, ...]]:
        return self.__pydantic_extra__

    @cached_property
    def check(self) -> "Check":
        in_text = tuple(filter(None, (self.mentions, self.traceback_shows)))
        searches = not self.model_fields_set.isdisjoint(Condition.model_fields)
        return Check(in_text, self.reporter_says, tuple(self.tests.items()), searches)


class Check(NamedTuple):
    """A condition's parts in the order of their cost."""

    in_text: tuple[Pattern, ...]
    in_words: Pattern | None
    facts: tuple[tuple[str, tuple[str, ...]], ...]
    searches: bool
    """It names more than facts."""


Conditions = Several[Condition]


class Conditional(Model):
    when: Conditions = Field((), description="Applies only if this holds; of a list, any one.")
    unless: Conditions = Field((), description="Does not apply if this holds; of a list, any one.")


class Sentence(Conditional):
    text: Words


def _sentence(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


Sentences = Several[Annotated[Sentence, BeforeValidator(_sentence)]]
"""Of these, the first that applies is shown."""


_CHANGES = "The settings that the step changes. It is dropped once all were tried."


class Option(Conditional):
    """One of several ways out, each of which would do."""

    fix: Words = Field(description="A clause, such as 'use half precision', without a capital or a full stop.")
    changes: Several[SettingName] = Field((), max_length=8, description=_CHANGES)


def _option(value: Any) -> Any:
    return {"fix": value} if isinstance(value, str) else value


class Wording(Conditional):
    text: Words | None = None
    options: Several[Annotated[Option, BeforeValidator(_option)]] = Field(
        (), max_length=8, description="Ways out, of which those that are left make the sentence before `fix`."
    )
    fix: Steps | None = Field(None, description="One concrete step, or a list of steps to take in order.")
    command: Words | None = Field(None, description="Shown as a block to copy.")
    language: Literal["shell", "python", "text"] | None = Field(None, description="Of the command; shell if left out.")
    changes: Several[SettingName] = Field((), max_length=8, description=_CHANGES)

    @property
    def has_step(self) -> bool:
        return bool(self.fix or self.options)


class Advice(Wording):
    id: Id | None = Field(None, description="Its lasting name. That of the shared entry, or made up, if left out.")
    use: Id | None = Field(None, description="A shared entry to start from; keys given here replace its own.")
    always: bool = Field(False, description="For a shared entry: comes first under every rule, whenever it applies.")
    variants: Several[Wording] = Field((), description="The first that applies replaces the keys that it gives.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.text and not self.use:
            raise ValueError("the key 'text' is missing")
        return self


def _reference(value: Any) -> Any:
    return {"use": value} if isinstance(value, str) and re.fullmatch(r"[\w-]+", value) else value


def _true_or(value: Any, conditions: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(value, str) and value != "true":
        raise ValueError("expected a condition, or `true`")
    return True if value in (True, "true") else conditions(value)


# Checked as conditions and not as a union, so that a mistake in one gets a single message.
Proof = Annotated[
    Conditions | Literal[True],
    GetPydanticSchema(lambda _, handler: handler.generate_schema(Conditions)),
    WrapValidator(_true_or, json_schema_input_type=Conditions | Literal[True]),
]


class Cause(Advice):
    likely: Conditions = Field((), description="Moves this cause ahead of the others if it holds.")
    proven: Proof = Field(
        (), description="If this holds, it is the only cause shown, and nothing is asked. `true`: whenever it applies."
    )
    last_resort: bool = Field(False, description="Shown only if no cause without this key applies.")

    @model_validator(mode="after")
    def _proof_has_a_condition(self) -> Self:
        if self.proven is True and not self.when:
            raise ValueError("`proven: true` needs a `when`, or no other cause would ever be shown")
        return self


class Ask(Advice):
    fallback_for: Id | None = Field(None, description="Worded as the second choice when it follows this ask.")


class _Proven(Model):
    line: Several[str] = Field((), description="What the tool prints, which the pattern must match.")
    context: str = Field("", description="What else a report must say for the rule to speak of that line.")
    seen_in: str | None = Field(None, max_length=300, description="The source file or report that shows the line.")
    unconfirmed: bool = Field(False, description="No source or report was found that shows the line.")


class Message(_Proven):
    """One thing that a tool prints, or that people say."""

    pattern: IndexedPattern
    in_title: bool = Field(False, description="The check tries the line as an issue's title.")


class Exemption(_Proven):
    """A line that a rule's patterns match, and that is no evidence all the same."""

    pattern: SiftedPattern


def _pattern(value: Any) -> Any:
    return value if isinstance(value, dict) else {"pattern": value}


def _few(value: Any) -> Any:
    if isinstance(value, list) and len(value) > MAX_CHOICES:
        raise ValueError(f"the list is over the limit of {MAX_CHOICES} patterns")
    return value


Messages = Several[Annotated[Message, BeforeValidator(_pattern)]]
Exemptions = Annotated[Several[Annotated[Exemption, BeforeValidator(_pattern)]], BeforeValidator(_few)]


class Examples(Model):
    match: Several[str] = Field((), description="Reports that must give this rule as their first finding.")
    ignore: Several[str] = Field((), description="Reports that must not make the bot speak of this rule.")


def family_of(category: str) -> str:
    family, dot, _ = category.partition(".")
    return f"{family}.*" if dot else category


class Rule(Conditional):
    version: FormatVersion = 1
    id: Id
    category: str
    title: Annotated[str, Field(min_length=1, max_length=160)]
    match: Messages = Field((), description="Messages that tools print; any one is evidence.")
    hints: Messages = Field((), description="Loose wordings, which count only if nothing else fits.")
    told: Several[str] = Field(
        (), max_length=8, description="Signals whose sentences tell of it, where no error is shown."
    )
    ignore: Exemptions = Field((), description="A line that also matches one of these is not evidence.")
    warnings: bool = Field(False, description="The message counts even when it is printed as a warning.")
    priority: int = Field(0, ge=-9, le=9, description="Decides between rules for one error.")
    fallback: bool = Field(False, description="It knows little of its error, and yields to a rule that knows more.")
    refines: Several[str] = Field((), description="Rules or categories whose error this one takes over.")
    explains: Several[str] = Field((), description="Rules or categories whose errors follow from this one.")
    echo_of: Several[str] = Field((), description="Rules or categories from which this error follows.")
    summary: Sentences = ()
    causes: Several[Annotated[Cause, BeforeValidator(_reference)]] = Field((), max_length=24)
    asks: Several[Annotated[Ask, BeforeValidator(_reference)]] = Field((), max_length=8)
    sources: Several[Annotated[str, AfterValidator(_address)]] = ()
    examples: Examples = Field(default_factory=Examples)

    _older_keys = model_validator(mode="before")(rule_keys)

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        return tuple(message.pattern for message in (*self.match, *self.hints))

    def written_patterns(self) -> Iterator[tuple[str, int, Message | Exemption]]:
        """Each with its key and its index."""
        for key in ("match", "hints", "ignore"):
            yield from ((key, index, written) for index, written in enumerate(getattr(self, key)))

    @property
    def only_symptom(self) -> bool:
        """It has nothing to say itself, and supplies the evidence for the rules that refine it."""
        return self.fallback and not (self.causes or self.asks)

    @property
    def samples(self) -> list[str]:
        """Reports that give this rule: its examples, then the lines beside its patterns."""
        in_body = (each for each in (*self.match, *self.hints) if not each.in_title)
        lines = (f"{each.context}\n{line}".strip() for each in in_body for line in each.line)
        return [*self.examples.match, *lines]

    @property
    def counter_samples(self) -> list[str]:
        lines = (f"{each.context}\n{line}".strip() for each in self.ignore for line in each.line)
        return [*self.examples.ignore, *lines]

    @cached_property
    def known_as(self) -> frozenset[str]:
        return frozenset((self.id, self.category, family_of(self.category)))

    @cached_property
    def captures(self) -> set[str]:
        return {name for pattern in self.patterns for name in pattern.groups}

    @cached_property
    def named_causes(self) -> tuple[Cause, ...]:
        """Each with an id. One that is made up comes from the cause's words, so it survives a change of order."""
        taken, named = {cause.id for cause in self.causes}, []
        for cause in self.causes:
            stem = cause.use or "-".join(re.findall(r"[a-z0-9]+", (cause.text or "").lower())[:6])[:50].strip("-")
            stem = stem or f"cause-{crc32((cause.text or '').encode(errors='replace')):08x}"
            name = cause.id or next(one for one in chain([stem], (f"{stem}-{n}" for n in count(2))) if one not in taken)
            taken.add(name)
            named.append(cause.model_copy(update={"id": name}))
        return tuple(named)

    @property
    def precedence(self) -> tuple[bool, int]:
        return not self.fallback, self.priority

    @property
    def inferred(self) -> bool:
        """It has no message of its own: it stands behind an error that it refines, when its condition holds."""
        return not (self.match or self.hints or self.told)

    @model_validator(mode="after")
    def _can_fire(self) -> Self:
        if self.inferred and not (self.refines and self.when):
            raise ValueError("the key 'match' is missing (without it a rule needs 'told', or 'refines' and 'when')")
        return self


class Amendment(Model):
    """Changes a rule of a lower layer without replacing it."""

    version: FormatVersion = 1
    id: Id
    disable: bool = False
    note: Steps | None = Field(None, description="Shown below that rule's causes. A list is numbered.")


def is_amendment(item: Any) -> bool:
    return isinstance(item, dict) and not item.keys().isdisjoint({"disable", "note"}) and "title" not in item
