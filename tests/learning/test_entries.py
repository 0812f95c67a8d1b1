"""A page's entry is kept as its author wrote it, or skipped."""

import pytest

from bot.learning.faq import Page
from bot.learning.layout import NothingToLearnError
from bot.learning.pages import MAX_PAGE_LINES
from bot.learning.rst import as_markdown
from bot.rules.library import bundled_library
from tests.authoring.samples import run
from tests.learning.samples import ERROR, STEP
from tests.learning.test_faults import MESSAGE, rule_from

LOG = f"\n```\n{MESSAGE}\n```\n"


def words(page):
    return " ".join(f"{each['text']} {each.get('fix', '')}" for each in rule_from(page)["causes"]).strip()


@pytest.mark.parametrize(
    "advice",
    [
        "Is the plan stale? However, a new one may fail too. So delete the cache, and note that it is hidden.",
        f"This happens because the plan is old. This is common after an upgrade. {STEP}",
        "The plan is not needed here. This warning can be safely ignored.",
    ],
)
def test_advice_stays_whole_and_in_order(advice):
    assert words(f"## {MESSAGE}\n{advice}") == advice


@pytest.mark.parametrize(
    ("lead", "kept"),
    [
        ("You may see the following error:", "Delete"),
        ("When I plan, my log shows:", "Delete"),
        ("On shared disks, planning gives the following error:", "On shared disks, planning gives this error. Delete"),
        ("If you plan on shared disks and see this error:", "If you plan on shared disks and see this error, delete"),
    ],
)
def test_the_sentence_before_a_log_stays_if_it_says_when(lead, kept):
    assert words(f"## Planning\n{lead}{LOG}Delete the plan.") == f"{kept} the plan."


@pytest.mark.parametrize("part", ["### On Linux", "**On Linux**", "## Solution: On Linux"])
def test_an_entrys_parts_belong_to_it(part):
    page = f"## Planning{LOG}Delete the plan.\n\n{part}\n\nRestart the daemon.\n\n## Citing\nUse BibTeX."
    said = words(page)
    assert said.startswith("Delete the plan. On Linux") and said.endswith("Restart the daemon.")


def test_errors_with_nothing_between_them_share_their_advice():
    assert len(rule_from(f"## Planning{LOG}or\n```\n{ERROR}\n```\n{STEP}")["match"]) == 2


@pytest.mark.parametrize(
    ("entry", "pattern"),
    [
        (
            "## no attribute 'neck'\n```\nAttributeError: module 'lab' has no attribute 'neck'\n```",
            "AttributeError: module 'lab' has no attribute 'neck'",
        ),
        ("## Build\n```\nPlan compiler error: the tile is empty\n```", "Plan compiler error: the tile is empty"),
        ("## `ValueError: no planner for op _ in [..]`", "ValueError: no planner for op.*in"),
    ],
)
def test_a_pattern_is_the_tools_whole_message(entry, pattern):
    assert rule_from(f"{entry}\n{STEP}")["match"] == [pattern]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("3. Planning fails on old datasets", "Planning fails on old datasets"),
        ("Why does planning fail?", "The plan lacks a `target_spacing`"),
        ("Planning large datasets", "The plan lacks a `target_spacing`"),
    ],
)
def test_a_heading_that_names_the_failure_is_the_title(heading, title):
    assert rule_from(f"## {heading}{LOG}{STEP}")["title"] == title


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (f"## Error: plan file not found\n{STEP}", "quotes no error"),
        (f'## "Invalid plan shape"\n{STEP}', "quotes no error"),
        (f"## Trials\n{'Trials are run in turn. ' * 6}{LOG}{STEP}", "quotes no error"),
        (f"## Planning{LOG}The plan is stale.\n```\n{ERROR}\n```\n{STEP}", "other errors"),
        (f"## {MESSAGE}\nThe [plan](plans.md) is stale. {STEP}", "links"),
        (f"## {MESSAGE}\nIt comes from here:\n```python\nplan()\n```\n{STEP}", "what fails"),
        (f"## {MESSAGE}\nUse the settings shown below.\n\n![x](x.png)", "cannot show"),
        (f"## {MESSAGE}\n" + "Run:\n```sh\nplan\n```\n" * 4, "more blocks"),
        (f"## {MESSAGE}\nPlease open an issue.", "no step"),
    ],
)
def test_an_entry_of_a_doubtful_shape_is_skipped(entry, reason):
    with pytest.raises(NothingToLearnError, match=reason):
        rule_from(entry)


@pytest.mark.parametrize(
    ("page", "said"),
    [
        (f'??? question "`{MESSAGE}`"\n\n    Delete the plan.', "Delete the plan."),
        (f"## {MESSAGE}\n> [!TIP]\n> Call {{func}}`~lab.plan` or [`~lab.fit`].", "Call `lab.plan` or `lab.fit`."),
        (f"## {MESSAGE}\nRemove __len__ from it.", "Remove `__len__` from it."),
        (
            as_markdown(f"{MESSAGE}\n---\n\nUse the `new\nplan <https://example.org/p>`_ here."),
            "Use the [new plan](https://example.org/p) here.",
        ),
    ],
)
def test_no_markup_of_a_manual_is_left(page, said):
    assert words(page) == said


def test_commands_for_different_systems_are_not_made_a_sequence():
    block = "# Linux\nexport PLAN=1\n# Windows\nset PLAN=1"
    [cause] = rule_from(f"## {MESSAGE}\nSet it:\n```sh\n{block}\n```\nRestart the job.")["causes"]
    assert cause["command"] == block


def test_the_work_on_a_page_is_bounded(tmp_path):
    page = Page("faq.md", f"## {MESSAGE}\n{STEP}\n" * 1000, bundled_library().lexicon)
    assert page.lesson_in(page.entries[200]).remedies
    with pytest.raises(NothingToLearnError, match="split the page"):
        page.lesson_in(page.entries[-1])
    (tmp_path / "faq.md").write_text("\n" * (MAX_PAGE_LINES + 1), encoding="utf-8")
    result = run("learn", "--faq", tmp_path / "faq.md", "--out", tmp_path)
    assert result.exit_code == 2 and "20,000 lines" in result.stderr
