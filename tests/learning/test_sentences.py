"""What is left of an entry once its log is taken out reads as whole sentences, and its pattern finds the real line."""

import re

import pytest

from bot.learning.layout import NothingToLearnError
from tests.learning.test_faults import MESSAGE, rule_from

LOG = f"```\n{MESSAGE}\n```"
FIX = "Delete the plan."


def causes(entry):
    return rule_from(f"## Planning\n{entry}")["causes"]


def said(entry):
    return " ".join(str(value) for cause in causes(entry) for value in cause.values())


@pytest.mark.parametrize(
    ("before", "after", "sentence"),
    [
        ("The error", "can appear on a second run.", "This error can appear on a second run."),
        ("If you see", "while resuming, delete the cache.", "If you see this error while resuming, delete the cache."),
        ("If you get", "then delete the cache.", "Delete the cache."),
    ],
)
def test_a_sentence_that_runs_through_the_log_is_made_whole(before, after, sentence):
    assert sentence in said(f"{before}\n{LOG}\n{after} {FIX}")


def test_logs_that_are_joined_by_or_leave_no_word_behind():
    rule = rule_from(f"## Planning\n{LOG}\nor\n```\nValueError: the plan lacks a patch_size\n```\n{FIX}")
    assert (len(rule["match"]), rule["causes"]) == (2, [{"text": FIX}])


def test_a_label_before_a_quotation_is_not_part_of_the_message():
    rule = rule_from(f"## Planning\nError: `the plan does not have a target_spacing`\n\n{FIX}")
    assert rule["match"] == ["the plan does not have a target_spacing"]


@pytest.mark.parametrize(
    ("advice", "reason"),
    [
        (f"{FIX} Then rebuild it as described above.", "another part of the page"),
        (f"Likewise, the plan is stale here. {FIX}", "another part of the page"),
        (f"{FIX} Then follow [these instructions](plans.md) to make a new one.", "links"),
    ],
)
def test_advice_that_rests_on_another_place_is_skipped(advice, reason):
    with pytest.raises(NothingToLearnError, match=reason):
        causes(f"{LOG}\n{advice}")


@pytest.mark.parametrize("aside", ["(see above)", "(see [plans](plans.md))"])
def test_an_aside_that_points_elsewhere_goes(aside):
    assert causes(f"{LOG}\nDelete the plan {aside}.") == [{"text": FIX}]


def test_a_paragraph_after_a_list_is_not_fused_with_its_last_item():
    [cause] = causes(f"{LOG}\n1. Delete the plan.\n2. Restart the job.\n\nOld plans have no spacing.")
    assert cause["fix"][1] == "Restart the job."


def test_short_items_end_the_sentence_that_leads_up_to_them():
    found = causes(f"{LOG}\nDelete these:\n- the old plan\n- its splits")
    assert found == [{"text": "Delete these: the old plan, its splits."}]


@pytest.mark.parametrize(
    ("quoted", "printed", "other"),
    [
        ("ImportError: No module named plankit", "No module named 'plankit'", "No module named 'plankit2'"),
        ("OSError: the plan store is not open", "OSError: [Errno 9] the plan store is not open", "the plan store"),
        (
            "AttributeError: 'module' object has no attribute 'replan'",
            "AttributeError: module 'kit' has no attribute 'replan'",
            "AttributeError: 'Plan' object has no attribute 'replan'",
        ),
    ],
)
def test_a_shortened_or_old_wording_finds_what_is_printed_today(quoted, printed, other):
    [pattern] = rule_from(f"## Planning\n```\n{quoted}\n```\n{FIX}")["match"]
    assert re.search(pattern, printed)
    assert not re.search(pattern, other)


def test_a_line_that_a_good_run_prints_too_is_no_error():
    with pytest.raises(NothingToLearnError, match="quotes no error"):
        causes(f"```\nThere are no plans left, exiting\n```\n{FIX}")
