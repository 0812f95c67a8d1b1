"""A draft loses no part of a step: not its link, its file's content or what is typed into a program."""

import re

import pytest

from bot.learning.pages import entries_in
from bot.learning.rst import as_markdown
from bot.learning.updates import update_in
from bot.rules.library import bundled_library
from tests.learning.samples import ERROR, HOME
from tests.learning.test_faults import rule_from

GUIDE = "https://example.org/guide"


def cause(advice):
    [found] = rule_from(f"## {ERROR}\n{advice}")["causes"]
    return found


@pytest.mark.parametrize("session", ["$ planner\nready\n> open main\n> clear", "$ cat > plan.ini <<EOF\nn = 4\nEOF"])
def test_a_dialogue_is_shown_whole_and_not_as_a_command(session):
    found = cause(f"Clear the cache:\n```console\n{session}\n```")
    assert (found["command"], found["language"]) == (session, "text")


@pytest.mark.parametrize(
    ("lead", "session", "command"),
    [
        ("Run the repair, and you should see a summary:", "$ plan --repair\nRepaired 3 files", "plan --repair"),
        ("Run this:", "$ cat a b > c\ndone", "cat a b > c"),
    ],
)
def test_a_command_is_not_lost_to_its_output(lead, session, command):
    assert cause(f"{lead}\n```console\n{session}\n```")["command"] == command


def test_a_file_that_is_shown_with_cat_is_given_as_its_content():
    found = cause("Create `~/.planrc`:\n```console\n$ cat ~/.planrc\n[neck]\nlevels = 4\n```")
    assert (found["command"], found["language"]) == ("[neck]\nlevels = 4", "text")


def test_a_check_keeps_what_it_should_print():
    found = cause("Set `levels` to 4. Type `plan show`, and you should see:\n```\n$ plan show\nlevels: 4\n```")
    assert "levels: 4" in str(found)


def test_a_markdown_link_finds_its_target_at_the_end_of_the_page():
    page = f"Set the levels as in [the guide][levels].\n\n## Other\nAsk us.\n\n[levels]: {GUIDE}\n"
    assert f"[the guide]({GUIDE})" in str(cause(page))


@pytest.mark.parametrize(("written", "name"), [("`the guide`_", "The guide"), ("guide_", "guide")])
def test_a_named_link_of_restructuredtext_finds_its_target(written, name):
    assert f"guide]({GUIDE})" in as_markdown(f"Follow {written}.\n\n.. _{name}: {GUIDE}\n")


def test_a_name_that_ends_in_an_underscore_is_no_link():
    assert as_markdown("Call fill_ on it.") == "Call fill_ on it."


def test_a_deeply_indented_lead_in_is_no_code():
    page = "      Do this::\n\n        one\n\n      or::\n\n        two\n"
    assert "\n   or:" in as_markdown(page)


def test_the_change_that_is_named_first_is_the_fix():
    said = f"This was fixed by #12, and another problem shows since {HOME}/commit/abc1234."
    assert update_in(said, HOME, bundled_library().lexicon).fixed_in.startswith("[#12]")


@pytest.mark.parametrize("said", ["Closing in favor of #12, to be solved there.", "Unlikely to get solved by #12."])
def test_a_pointer_to_another_issue_is_no_fix(said):
    assert update_in(said, HOME, bundled_library().lexicon) is None


def test_link_targets_add_little_to_a_page():
    address = f"{GUIDE}/{'a' * 250}"
    page = f".. _ab: {address}\n\n" + "ab_ " * 5000
    assert len(as_markdown(page)) < 3 * len(page) + 70_000
    page = f"[0]: {address}\n" + "## Part\n[0]\n" * 2000
    entries = entries_in(page, bundled_library().lexicon.wordings.answers, lambda _: False)
    assert sum(len(each.body) for each in entries) < len(page) + 70_000


@pytest.mark.parametrize("folder", ["/home/$USER", "/Users/USERNAME", r"C:\Users\%USERNAME%"])
def test_a_stand_in_for_the_account_stays_and_a_name_goes(folder):
    found = cause(f"Copy the plan:\n```\ncp /home/ada/plan.ini {folder}/plans\n```")
    assert found["command"] == f"cp ~/plan.ini {folder}/plans"


@pytest.mark.parametrize(
    ("quoted", "printed"),
    [
        ("'Failed to submit the planning jobs'", "Failed to submit the planning jobs."),
        ("ImportError: version 'PLAN_1.4' not found (needed by neck)", "version `PLAN_1.4' not found (needed by neck)"),
    ],
)
def test_a_pages_pattern_does_not_depend_on_its_quotation_marks(quoted, printed):
    [pattern] = rule_from(f"## It stops\n```\n{quoted}\n```\nSet `levels` to 4.")["match"]
    assert re.search(pattern, printed)
