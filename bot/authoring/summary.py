"""The report on a pull request, as markdown. Nobody has reviewed what it quotes, so all of that is fenced."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from bot.authoring.counting import counted
from bot.authoring.effects import EFFECTS_SECONDS, Effects, IssueChange, RuleChange
from bot.github.pulls import MAX_SUMMARY_BYTES
from bot.problems import Problem
from bot.render.inert import code, fenced

_MAX_ROWS = 50
_MAX_PREVIEW = 6000
_MAX_LIST = 12_000
_CUT = "The rest does not fit here. `cuda-triage rules check` and `cuda-triage rules show ID` print it."


def title(problems: Sequence[Problem], effects: Effects | None) -> str:
    if problems or not effects:
        return counted(len(problems), "problem")
    changed = f"{counted(len(effects.rules), 'rule')} changed"
    if not effects.compared:
        return changed
    altered = f"{len(effects.issues)} of {counted(effects.compared, 'recent issue')}"
    return f"{changed}; {altered} would be diagnosed differently"


def summary(problems: Sequence[Problem], warnings: Sequence[Problem], effects: Effects | None) -> str:
    blocks = [*_listed("Problems", problems), *_listed("Warnings", warnings)]
    if effects:
        blocks += [*_mode(*effects.modes), *_issues(effects), *_rules(effects.rules)]
    else:
        blocks.append("The effect on past issues is shown once these files load.")
    room = MAX_SUMMARY_BYTES - len(_CUT)
    for count, block in enumerate(blocks):
        room -= len(block.encode(errors="replace")) + 2
        if room < 0:
            return "\n\n".join([*blocks[:count], _CUT])  # Whole blocks, so that no fence is left open.
    return "\n\n".join(blocks)


def _listed(heading: str, problems: Sequence[Problem]) -> Iterator[str]:
    if problems:
        lines = (" ".join(str(problem).split()) for problem in problems)
        yield from (f"## {heading}", fenced(_shortened("\n".join(lines), _MAX_LIST)))


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + "\n[cut here]"


def _mode(before: str, after: str) -> Iterator[str]:
    if before != after:
        yield f"**The mode changes** from `{before}` to `{after}`."


def _issues(effects: Effects) -> Iterator[str]:
    yield "## Recent issues"
    if not effects.recent:
        yield "This repository has none." if effects.recent == 0 else "They could not be read."
        return
    some = len(effects.issues) or "None"
    yield f"{some} of the last {counted(effects.compared, 'issue')} would be diagnosed differently."
    if effects.compared < effects.recent:
        yield f"The comparison stopped there, at its limit of {EFFECTS_SECONDS} s."
    if effects.issues:
        yield "\n".join(["| Issue | Now | With this change |", "|---|---|---|", *map(_row, effects.issues[:_MAX_ROWS])])
    if len(effects.issues) > _MAX_ROWS:
        yield f"And {len(effects.issues) - _MAX_ROWS} more."


def _row(change: IssueChange) -> str:
    issue = change.after
    before, after = (", ".join(map(code, each.rules)) or "no comment" for each in (change.before, issue))
    name = f"[{issue.name}]({quote(issue.url or '', safe=':/%')}) " + code(issue.title[:100]).replace("|", r"\|")
    return f"| {name} | {before} | {'the same, in other words' if before == after else after} |"


def _rules(changes: Sequence[RuleChange]) -> Iterator[str]:
    if changes:
        yield "## Changed rules"
    for change in changes:
        if change.preview:
            preview = fenced(_shortened(change.preview.rstrip(), _MAX_PREVIEW))
            yield f"### {code(change.id)}: {change.what}\n\nOn its first example, the bot would post:\n\n{preview}"
    if others := [f"- {code(change.id)}: {change.what}" for change in changes if not change.preview]:
        yield "\n".join(["### Without a preview", "", *others])
