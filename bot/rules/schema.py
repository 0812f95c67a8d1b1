"""What a rule file may hold. docs/writing-rules.md explains each key."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from bot.documents import FormatVersion, Model, Several
from bot.patterns import AnyPattern, IndexedPattern


def _identifier(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+(?:-[a-z0-9]+)*", text):
        raise ValueError("an id is lower-case words joined by hyphens, such as voxel-grid-overflow")
    return text


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>`]+", text):
        raise ValueError("expected an address that starts with https://")
    return text


Id = Annotated[str, Field(max_length=64), AfterValidator(_identifier)]
Words = Annotated[str, Field(min_length=1, max_length=1000)]


class Condition(Model):
    """Facts and the values they must have; all must hold."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Several[str]]

    text: AnyPattern | None = Field(None, description="A pattern that must occur somewhere in the report.")

    @property
    def tests(self) -> dict[str, tuple[str, ...]]:
        return self.__pydantic_extra__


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


class Wording(Conditional):
    text: Words | None = None
    fix: Words | None = Field(None, description="One concrete step.")
    command: Words | None = Field(None, description="Shown as a block to copy.")
    language: Literal["shell", "python", "text"] | None = Field(None, description="Of the command; shell if left out.")


class Advice(Wording):
    use: Id | None = Field(None, description="A shared entry to start from; keys given here replace its own.")
    variants: Several[Wording] = Field((), description="The first that applies replaces the keys that it gives.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.text and not self.use:
            raise ValueError("the key 'text' is missing")
        return self


def _reference(value: Any) -> Any:
    return {"use": value} if isinstance(value, str) and re.fullmatch(r"[\w-]+", value) else value


class Cause(Advice):
    likely: Conditions = Field((), description="Moves this cause ahead of the others if it holds.")


class Ask(Advice):
    id: Id | None = None
    fallback_for: Id | None = Field(None, description="Worded as the second choice when it follows this ask.")
    always: bool = Field(False, description="For a shared ask: comes first under every rule, whenever it applies.")


class Examples(Model):
    match: Several[str] = Field((), description="Reports that must give this rule as their first finding.")
    ignore: Several[str] = Field((), description="Reports that must not make the bot speak of this rule.")


class Rule(Conditional):
    version: FormatVersion = 1
    id: Id
    category: str
    title: Annotated[str, Field(min_length=1, max_length=160)]
    match: Several[IndexedPattern] = Field((), description="Messages that tools print; any one is evidence.")
    hints: Several[IndexedPattern] = Field((), description="Loose wordings, which count only if nothing else fits.")
    ignore: AnyPattern | None = Field(None, description="A line that also matches this is not evidence.")
    warnings: bool = Field(False, description="The message counts even when it is printed as a warning.")
    priority: int = Field(0, ge=-9, le=9, description="Decides between rules for one error. Below 0 is a fallback.")
    explains: Several[str] = Field((), description="Rules or categories whose errors follow from this one.")
    echo_of: Several[str] = Field((), description="Rules or categories from which this error follows.")
    summary: Sentences = ()
    causes: Several[Annotated[Cause, BeforeValidator(_reference)]] = Field((), max_length=12)
    asks: Several[Annotated[Ask, BeforeValidator(_reference)]] = Field((), max_length=8)
    sources: Several[Annotated[str, AfterValidator(_address)]] = ()
    examples: Examples = Field(default_factory=Examples)

    @property
    def inferred(self) -> bool:
        """It has no message of its own: it stands behind an error that it explains, when its condition holds."""
        return not self.match and not self.hints

    @model_validator(mode="after")
    def _can_fire(self) -> Self:
        if self.inferred and not (self.explains and self.when):
            raise ValueError("the key 'match' is missing (a rule without it needs both 'explains' and 'when')")
        return self


class Amendment(Model):
    """Changes a rule of a lower layer without replacing it."""

    version: FormatVersion = 1
    id: Id
    disable: bool = False
    note: Words | None = Field(None, description="Shown below that rule's causes.")


def is_amendment(item: Any) -> bool:
    return isinstance(item, dict) and not item.keys().isdisjoint({"disable", "note"}) and "title" not in item
