"""A rule's causes and asks with the shared entries that they name written in. This is done once for each rule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.rules.schema import Advice, Ask, Cause, Rule
from bot.rules.vocabulary import Vocabulary

A = TypeVar("A", bound=Advice)


@dataclass(frozen=True)
class SpeltOut(Generic[A]):
    advice: A
    shared: A | None
    """Its own conditions say when it is true at all, so a rule can only narrow them."""


def causes_in(rule: Rule, vocabulary: Vocabulary, *, bundled: bool) -> tuple[SpeltOut[Cause], ...]:
    shared, own = vocabulary.causes, rule.named_causes
    always = [name for name, cause in shared.items() if cause.always and all(each.use != name for each in own)]
    if not bundled:
        # The step that a maintainer wrote must not give way to a variant that a later release adds.
        plain = (each.has_step and "variants" not in each.model_fields_set for each in own)
        own = tuple(
            x.model_copy(update={"variants": ()}) if is_plain else x for x, is_plain in zip(own, plain, strict=True)
        )
    leading = [Cause(id=name, use=name) for name in always if bundled and own]
    return _spelt_out([*leading, *own], shared)


def asks_in(name: str, own: Iterable[Ask], vocabulary: Vocabulary) -> tuple[SpeltOut[Ask], ...]:
    """`name` is the rule's. The asks that always apply come first."""
    shared = vocabulary.diagnostics.asks
    always = [Ask(id=each, use=each) for each, ask in shared.items() if ask.always]
    named = [ask.model_copy(update={"id": ask.id or ask.use or f"{name}-{n}"}) for n, ask in enumerate(own, 1)]
    return _spelt_out([*always, *named], shared)


def _spelt_out(items: Iterable[A], shared: Mapping[str, A]) -> tuple[SpeltOut[A], ...]:
    def one(item: A) -> SpeltOut[A]:
        if not item.use:
            return SpeltOut(item, None)
        given = {key: getattr(item, key) for key in item.model_fields_set}
        dropped = {"when": (), "unless": ()} | ({"fix": None, "options": ()} if item.has_step else {})
        return SpeltOut(shared[item.use].model_copy(update={**dropped, **given}), shared[item.use])

    return tuple(map(one, items))
