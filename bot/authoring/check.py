"""Everything that `rules check` and a pull request's check look for."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from bot.authoring.allowance import CpuAllowance, OutOfTimeError
from bot.authoring.examples import Step, example_steps
from bot.authoring.files import Files, is_ordinary_log
from bot.authoring.loading import Loaded, load
from bot.authoring.proofs import proof_steps
from bot.authoring.vanishing import cut_by_comments, never_shown
from bot.config import CONFIG_PATH, RULES_FOLDER
from bot.documents import parse
from bot.problems import InvalidFileError, Problem
from bot.rules.layers import Origin
from bot.rules.references import Names
from bot.rules.schema import is_amendment
from bot.triage.compute import Compute

CHECK_SECONDS = 30
MAX_PROBLEMS = 100
UNWRITTEN = "TODO"
"""Opens the texts that a draft leaves to its author."""


@dataclass(frozen=True)
class Checked:
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...] = ()
    """Probably not what the author meant, but no reason to fail."""
    # `asyncio.run` takes the repr of its result, and this one repeats every rule for every rule.
    loaded: Loaded | None = field(default=None, repr=False)
    """None if `knowledge/` is broken."""


async def check(files: Files, compute: Compute, only: Collection[str] = ()) -> Checked:
    """With `only`, all is loaded, but just the rules with those ids are tried."""
    compute = CpuAllowance(compute, CHECK_SECONDS)
    try:
        loaded = await compute(lambda: load(files))
    except InvalidFileError as error:
        return Checked(_in_order(error.problems))
    if only:
        loaded = replace(loaded, subjects=tuple(each for each in loaded.subjects if each.entry.rule.id in only))
    problems = list(loaded.project.problems)
    for path in files.misplaced:
        problems.append(
            Problem(path, 1, f"never read: the config is {CONFIG_PATH}, and rules are {RULES_FOLDER}/*.yml")
        )
    reached, warnings = (RULES_FOLDER, 1), list(_warnings(loaded))
    try:
        problems += await compute(lambda: list(_bad_notes(files, loaded)))
        for file in filter(None, [files.config, *files.rules, *files.knowledge]):
            if not is_ordinary_log(file.path):
                problems += await compute(partial(_listed, cut_by_comments(file)))
        for subject in loaded.subjects:
            reached = subject.entry.document.file.path, subject.entry.line
            problems += await compute(partial(_listed, never_shown(subject)))
            await _run(example_steps(subject, loaded.ordinary), compute, problems)
            await _run(
                proof_steps(subject), compute, warnings if subject.entry.origin is Origin.REPOSITORY else problems
            )
    except OutOfTimeError:
        problems.append(Problem(*reached, f"the check stopped here, at its limit of {CHECK_SECONDS} s"))
    except (ValueError, LookupError) as error:
        if not files.knowledge:
            raise
        # Such as a shape that admits what is no number, or a table that was emptied.
        return Checked((Problem(*reached, f"the readers or tables make a diagnosis fail here: {str(error)[:200]}"),))
    return Checked(_in_order(problems), _in_order(warnings), loaded)


def _listed(problems: Iterable[Problem]) -> list[Problem]:
    return list(islice(problems, MAX_PROBLEMS))


async def _run(steps: Iterable[Step], compute: Compute, found: list[Problem]) -> None:
    for step in steps:
        if len(found) < MAX_PROBLEMS and (problem := await compute(step)):
            found.append(problem)


def _in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line)))[:MAX_PROBLEMS]


def _bad_notes(files: Files, loaded: Loaded) -> Iterator[Problem]:
    """A note that names an unknown fact would never be shown."""
    knowledge = loaded.project.knowledge
    for file in () if loaded.project.rule_problems else files.rules:
        document = parse(file)
        for place, item in document.items():
            if is_amendment(item) and (entry := knowledge.rules.get(item["id"])):
                names = Names(knowledge.vocabulary, entry.rule.captures)
                for at, message in names.faults(item.get("note"), (*place, "note")):
                    yield document.problem(at, message)


def _warnings(loaded: Loaded) -> Iterator[Problem]:
    for subject in loaded.subjects:
        rule, document, place = subject.entry.rule, subject.entry.document, subject.entry.place
        if not rule.samples and not any(each.line for each in (*rule.match, *rule.hints)):
            yield document.problem(
                (*place, "id"), f"'{rule.id}' has no `examples.match`, so nothing shows that it works"
            )
        if subject.entry.origin is Origin.REPOSITORY and not rule.causes and not rule.asks and not rule.summary:
            yield document.problem((*place, "id"), f"'{rule.id}' has no `causes`, so its comment only names the error")
        for index, cause in enumerate(rule.causes):
            texts = cause.text, cause.fix, *(option.fix for option in cause.options)
            if any((text or "").startswith(UNWRITTEN) for text in texts):
                yield document.problem((*place, "causes", index), f"this {UNWRITTEN} would be posted as it stands")
