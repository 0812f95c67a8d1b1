"""Scores the bot on the labelled reports in benchmarks/reports. docs/accuracy.md defines the figures.

python benchmarks/accuracy.py [--misses] [FILE.jsonl ...]
"""

import argparse
import html
import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bot.diagnosis import Diagnosis, diagnose
from bot.project import load_project

REPORTS = Path(__file__).with_name("reports")


def _around_lines(before: str, after: str = "") -> Callable[[str], str]:
    return lambda body: before + body.replace("\n", f"{after}\n{before}") + after


PASTINGS: dict[str, Callable[[str], str]] = {
    "Windows line ends": _around_lines("", "\r"),
    "quoted": _around_lines("> "),
    "rank prefix": _around_lines("[rank1]: "),
    "timestamps": _around_lines("2026-01-02T03:04:05.0000000Z "),
    "colour": _around_lines("\x1b[91m", "\x1b[0m"),
    "colour remains": _around_lines("\ufffd[91m", "\ufffd[0m"),
    "HTML-escaped": html.escape,
    "in <details>": "<details>\n\n{}\n\n</details>".format,
    "no backticks": lambda body: re.sub("`", "", body),
    "no-break spaces": lambda body: re.sub(": ", ":\u00a0", body),
    "on one line": lambda body: re.sub(r"(\s|```)+", " ", body),
    "after a long log": lambda body: "".join(f"step {n}: loss 0.25\n" for n in range(2500)) + body,
}


def _verdict(diagnosis: Diagnosis) -> str | None:
    return diagnosis.findings[0].category if diagnosis.speak else None


def _agrees(name: str, label: str, value: str) -> bool:
    """A label may be less exact than the reading: 3.8 agrees with 3.8.5, and V100 with Tesla V100-SXM2."""
    if name == "os":
        return label == value
    if name == "gpu":
        wanted, words = (" ".join(re.findall(r"[a-z]+|\d+", text.lower())) for text in (label, value))
        return bool(re.search(rf"\b{wanted}\b(?! (ti|super)\b)", words))
    labelled, read = ([int(part) for part in re.findall(r"\d+", text.partition("+")[0])] for text in (label, value))
    return labelled == [*read, 0, 0][: len(labelled)]


def outcomes(report: dict[str, Any], diagnosis: Diagnosis) -> Iterator[tuple[str, str]]:
    """What to count for one report, each with words for a list of misses."""
    top, accepted = _verdict(diagnosis), report["accept"]
    if accepted:
        yield "right" if top in accepted else "wrong" if top else "missed", f"{top}, labelled {accepted}"
    else:
        yield "false comment" if top else "silent", f"{top}"
    for name, label in report.get("env", {}).items():
        value = diagnosis.environment[name].value if name in diagnosis.environment else None
        outcome = "unread" if value is None else "read" if _agrees(name, label, value) else "misread"
        yield outcome, f"{name} {value}, labelled {label}"


def share(part: int, whole: int) -> str:
    """With its 95% Wilson interval."""
    if not whole:
        return "0/0"
    z2 = 1.96**2
    centre = (part + z2 / 2) / (whole + z2)
    half = math.sqrt(z2 * (part * (whole - part) / whole + z2 / 4)) / (whole + z2)
    return f"{part}/{whole}  {part / whole:.1%} ({max(0, centre - half):.1%} to {centre + half:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(REPORTS.glob("*.jsonl")))
    parser.add_argument("--misses", action="store_true", help="name each report that falls short")
    options = parser.parse_args()

    project = load_project()
    lines = [line for path in options.files for line in path.read_bytes().splitlines()]
    counts: Counter[str] = Counter()
    for report in map(json.loads, lines):
        diagnosis = diagnose(report["title"], [report["body"]], project)
        found = list(outcomes(report, diagnosis))
        for name, paste in PASTINGS.items():
            if (other := _verdict(diagnose(report["title"], [paste(report["body"])], project))) != _verdict(diagnosis):
                found.append((name, f"{other} instead of {_verdict(diagnosis)}"))
        for outcome, words in found:
            counts[outcome] += 1
            if options.misses and outcome not in ("right", "silent", "read"):
                print(f"{report['id']}: {outcome}: {words}")

    for group in (("right", "wrong", "missed"), ("silent", "false comment"), ("read", "misread", "unread")):
        for outcome in group:
            print(f"{outcome:14} {share(counts[outcome], sum(counts[other] for other in group))}")
    worst = max(PASTINGS, key=lambda name: counts[name])
    print(f"{'unchanged':14} {share(len(lines) - counts[worst], len(lines))} in the worst form, {worst}")


if __name__ == "__main__":
    main()
