"""Steps in advice, in order or to choose from. They travel as text, so that every output can show them as they are."""

import re
from collections.abc import Sequence
from typing import Any

_FIRST_WORD = re.compile(r"\A[a-z]+(?=[ ,]|\Z)")
"""Not the name of a program, or an address."""
_NUMBER = re.compile(r"^ {0,3}(\d{1,2})[.)] +", re.MULTILINE)


def numbered(steps: Sequence[str]) -> str:
    lines = [" ".join(step.split()) for step in steps]
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1)) if lines[1:] else "".join(lines)


def either(clauses: Sequence[str]) -> str:
    """One sentence, or one for each clause where they have commas of their own."""
    clauses = [clause.removesuffix(".") for clause in clauses]
    if any(", " in clause for clause in clauses[:-1]):
        joined = ". Or ".join(clauses)
    else:
        joined = ", or ".join(filter(None, (", ".join(clauses[:-1]), clauses[-1])))
    return _FIRST_WORD.sub(lambda found: found[0].capitalize(), joined) + "."


def lead_up(sentence: str, steps: str) -> str:
    """A numbered step stays at the start of its line."""
    return ("\n" if _NUMBER.match(steps) else " ").join(filter(None, (sentence, steps)))


def from_list(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    if not all(isinstance(step, str) and step.strip() for step in value):
        raise ValueError("each step is one text; put it in quotes if it holds a colon")
    return numbered(value)


def split_steps(text: str) -> tuple[str, list[str]]:
    """What leads up to the steps, and the steps. Lines are steps only if they count up from 1."""
    lead, *rest = _NUMBER.split(text) if "\n" in text else [text]
    numbers, steps = list(map(int, rest[::2])), rest[1::2]
    is_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return (lead.strip(), [step.strip() for step in steps]) if is_list else (text, [])
