"""Drafts that would look right and be wrong: in their fix, their pattern or their title."""

import re

import pytest
import yaml

from bot.authoring.files import Files
from bot.authoring.loading import load
from bot.diagnosis import diagnose
from bot.history.solutions import Discussion, Reply
from bot.learning.drafts import Drafter
from bot.learning.failures import failure_in, unanswered
from bot.learning.faq import Page
from bot.learning.layout import NothingToLearnError
from bot.learning.threads import answered
from bot.rules.library import bundled_library
from tests.learning.samples import ERROR, HOME, STEP, drafted, log

WORKED = ("reporter", "That worked, thanks.")
FIXED = ("maintainer", "Fixed in #7.")
MESSAGE = "ValueError: the plan lacks a target_spacing"


def file_from(markdown):
    drafter = Drafter(Files())
    page = Page("faq.md", markdown, drafter.lexicon)
    return drafter.draft(page.lesson_in(page.entries[0]))


def rule_from(markdown):
    return yaml.safe_load(file_from(markdown).content)


def lesson_for(line):
    lexicon = bundled_library().lexicon
    failure = failure_in(1, "#1", f"{HOME}/issues/1", "", [f"```\n{line}\n```"], lexicon)
    if failure is None:
        raise NothingToLearnError("no error")
    return unanswered([failure])


@pytest.mark.parametrize(
    "replies",
    [
        [("maintainer", "I believe this was fixed by #7.")],
        [("maintainer", "Wasn't this fixed by #7?")],
        [("maintainer", STEP), WORKED, ("maintainer", "Does your build have the #7 fix?")],
        [("maintainer", "This should be fixed by #7."), ("reporter", "Pass --loose to get past it.")],
        [FIXED, WORKED, ("stranger", "The error is back with the newest wheel.")],
        [FIXED, ("stranger", "I also hit this on Monday's build.")],
    ],
)
def test_a_guessed_or_failed_fix_is_skipped(replies):
    with pytest.raises(NothingToLearnError):
        drafted(*replies)


@pytest.mark.parametrize(
    "replies",
    [
        [("maintainer", "I believe this was fixed by #7."), WORKED],
        [("maintainer", "Does #7 fix it?"), WORKED],
        [("maintainer", STEP), WORKED, FIXED],
        [("maintainer", "This should be fixed by #7.")],
    ],
)
def test_a_stated_or_confirmed_fix_is_an_update(replies):
    assert "#7" in drafted(*replies)["causes"][0]["fix"]


def test_an_issue_that_was_opened_after_the_fix_refutes_it():
    assert "#7" in drafted(FIXED, errors=[ERROR] * 6)["causes"][0]["fix"]
    with pytest.raises(NothingToLearnError, match="reported again"):
        drafted(FIXED, errors=[ERROR] * 8)


def test_an_update_does_not_answer_a_check_of_the_users_input():
    with pytest.raises(NothingToLearnError, match="other causes"):
        drafted(FIXED, errors=["ValueError: a neck_plan must be provided for cascaded heads"])


@pytest.mark.parametrize(
    "line",
    [
        r'C:\kit\Common.targets(9,5): error MSB3073: The command "call stamp.bat" exited with code 1.',
        "ninja: error: rebuilding 'rules.ninja': subcommand failed",
        "error: command '/opt/bin/planc' failed with exit code 2",
        "ERROR: Failed building wheel for necklib",
        "System.AccessViolationException: Attempted to read or write protected memory.",
        "TypeError: argument of type 'NoneType' is not iterable",
    ],
)
def test_what_any_build_step_or_bad_value_may_print_is_no_pattern(line):
    with pytest.raises(NothingToLearnError):
        lesson_for(line)


@pytest.mark.parametrize(
    ("line", "pattern"),
    [
        (
            "PlanException: the neck_plan has two roots at Lab.Detector.Plan..ctor",
            "PlanException: the neck_plan has two roots",
        ),
        (
            "a.c:4: GGML_ASSERT(n_levels%4 == 0) faileda.c:4: GGML_ASSERT(n_levels%4 == 0) failed",
            r"GGML_ASSERT\(n_levels%4 == 0\) failed",
        ),
        (
            r"a.cc(3): error C2039: 'levels': is not a member of 'NeckPlan' [C:\work\neck.vcxproj]",
            "error C2039: 'levels': is not a member of 'NeckPlan'",
        ),
        (
            "ValueError: The neck_plan has no levels. Set 'levels' or 'depth -",
            "ValueError: The neck_plan has no levels",
        ),
    ],
)
def test_a_pattern_ends_where_the_message_does(line, pattern):
    assert lesson_for(line).errors[0].pattern == pattern


def test_a_name_that_breaks_off_stays_in_the_pattern():
    assert (
        "NeckPlan" in lesson_for("a.cc:3:1: error: no matching function for call to 'NeckPlan(int,").errors[0].pattern
    )


@pytest.mark.parametrize(
    ("entry", "printed"),
    [
        ('## Planning\nYou get this error:\n\n    raise ValueError("the plan lacks a target_spacing")\n', MESSAGE),
        ("## KeyError: the plan has no “target_spacing” in it", 'KeyError: the plan has no "target_spacing" in it'),
        ("## KeyError: the plan has no ‘target_spacing’ in it", "KeyError: the plan has no 'target_spacing' in it"),
        ("## KeyError: the plan has no 'target_spacing' in it", "KeyError: the plan has no ‘target_spacing’ in it"),
        (
            "## KeyError: the plan has no `spacing` in it\n```\nKeyError: the plan has no `spacing` in it\n```",
            "KeyError: the plan has no `spacing` in it",
        ),
        ("## `error in make_plan()...the neck is not set`", "error in make_plan(a, b) : the neck is not set"),
    ],
)
def test_a_pages_rule_answers_what_is_really_printed(entry, printed):
    file = file_from(f"{entry}\n{STEP}")
    assert not re.search("[‘’“”]|raise", file.content.decode())
    diagnosis = diagnose("", [f"```\n{printed}\n```"], load(Files(rules=(file,))).project)
    assert diagnosis.findings[0].rule == yaml.safe_load(file.content)["id"]


@pytest.mark.parametrize(
    ("advice", "title"),
    [
        (f"Which happens when the plan is from an older release. {STEP}", "The plan is from an older release"),
        (f"This mostly stems from a stale plan file. {STEP}", "A stale plan file"),
        (f"Cause of the error: The plan has no spacing. {STEP}", "The plan has no spacing"),
        ("Upgrade necklib to 2.4.", "The installed version of `necklib` does not fit"),
        ("Upgrade the version to 2.4.", "The plan lacks a `target_spacing`"),
    ],
)
def test_a_title_is_a_whole_cause(advice, title):
    assert rule_from(f"## {MESSAGE}\n{advice}")["title"] == title


@pytest.mark.parametrize("advice", ["If planning fails, please check the NeckLib documentation.", "Follow our guide."])
def test_naming_a_manual_is_no_step(advice):
    with pytest.raises(NothingToLearnError, match="no step"):
        rule_from(f"## {MESSAGE}\n{advice}")
    with pytest.raises(NothingToLearnError, match="no step"):
        drafted(("maintainer", advice), WORKED)


@pytest.mark.parametrize(
    ("replies", "text"),
    [
        ([("reporter", "Rebuilding the plan seems to have fixed it.")], "Rebuild the plan."),
        (
            [("maintainer", "Update the neck to the latest version, `1a2b3c4`."), WORKED],
            "Update the neck to the latest version.",
        ),
    ],
)
def test_a_step_loses_what_was_true_only_then(replies, text):
    assert drafted(*replies)["causes"] == [{"text": text}]


def test_a_cause_and_a_step_that_name_nothing_are_no_advice():
    with pytest.raises(NothingToLearnError, match="no step"):
        drafted(("maintainer", "That is not supported yet. You have to compile it yourself."), WORKED)


def test_a_fix_is_no_answer_where_another_thread_knows_other_causes():
    lexicon = bundled_library().lexicon
    group = [failure_in(n, f"#{n}", f"{HOME}/issues/{n}", "", [log()], lexicon) for n in (1, 2)]
    fixed = Reply(2, "maintainer", "Fixed in #7.", True)
    general = Reply(1, "maintainer", "This error usually means that a setting is wrong.", True)
    threads = [Discussion("reporter", replies, True) for replies in ([fixed], [general, fixed])]
    assert answered(group, [(group[0], threads[0])], lexicon).remedies[0].is_update
    with pytest.raises(NothingToLearnError, match="other causes"):
        answered(group, list(zip(group, threads, strict=True)), lexicon)
