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


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        (f"If the error `{MESSAGE}` shows up, delete the plan.", "If this error shows up, delete the plan."),
        (f"Old jobs stop with a runtime error `{MESSAGE}`, so delete the plan.", "Old jobs stop with this error, so"),
        (f"Old jobs stop with `{MESSAGE}` error, so delete the plan.", "Old jobs stop with this error, so"),
        (f"On a resumed run you may get `{MESSAGE}`, so delete the plan.", "On a resumed run you may get this error,"),
        (
            f"After an upgrade of the planner, old jobs stop with the following traceback:\n{LOG}\n{FIX}",
            "old jobs stop with this error.",
        ),
        (f"If you see:\n{LOG}\nIt can appear on a second run. {FIX}", "This error can appear on"),
    ],
)
def test_a_sentence_says_this_error_in_place_of_the_message(entry, text):
    assert text in said(entry)


@pytest.mark.parametrize(
    "opening",
    [
        f"A sample of a planner error:\n{LOG}",
        f"The following errors are often observed here.\n- `{MESSAGE}`\n",
        f"Is the plan old?\n\n{LOG}",
    ],
)
def test_a_caption_of_the_log_goes_with_it(opening):
    assert causes(f"{opening}\n{FIX}") == [{"text": FIX}]


@pytest.mark.parametrize(
    ("advice", "title"),
    [
        ("If your plan predates 2.0, you will probably see this error.", "Your plan predates 2.0"),
        ("This is a known issue of the planner on ARM.", "A known issue of the planner on ARM"),
        ("This may be caused by a stale [plan cache](https://example.org/cache).", "A stale plan cache"),
        ("Plans are cached. The culprit is usually a plan from another machine.", "A plan from another machine"),
        ("Plans are cached.\n\nLikely cause: a plan from another machine.", "A plan from another machine"),
        ("Plans are cached. This means that they never change.", "The plan lacks a `target_spacing`"),
    ],
)
def test_a_title_is_found_wherever_the_entry_gives_the_cause(advice, title):
    assert rule_from(f"## Planning\n{LOG}\n{advice} {FIX}")["title"] == title


def test_what_a_check_prints_does_not_end_the_advice():
    check = "Run `dmesg`, which may show messages like:\n```\nERROR: the plan store is out of slots\n```"
    assert said(f"{LOG}\nRestart the job.\n\n{check}\n{FIX}").endswith(FIX)


def test_a_further_error_in_prose_is_left_out():
    other = "In addition, if the error `the split has no such fold` shows up, set `fold` to 0."
    assert causes(f"{LOG}\n{FIX}\n\n{other}") == [{"text": FIX}]


def test_a_list_of_different_errors_is_not_one_rule():
    page = (
        "1. The planner is down. You may then find:\n"
        "   - A `plan store is already in use` error. Use another store.\n"
        "   - A `connection refused` error. Check the firewall.\n"
    )
    with pytest.raises(NothingToLearnError, match="other errors"):
        causes(page)


def test_words_that_lead_up_to_the_ways_leave_no_fragment():
    found = causes(f"{LOG}\nTo get past this, there are two options.\n1. {FIX}\n2. Set `spacing` to 1.")
    assert found == [{"text": FIX}, {"text": "Set `spacing` to 1."}]


def test_a_block_in_the_middle_is_named_once():
    block = "```\nimport plans\nplans.clear()\n```"
    [cause] = causes(f"{LOG}\nRun the following code:\n{block}\nRestart the job.")
    assert (cause["text"], cause["language"]) == ("Run the code below.", "python")


def test_a_sites_template_becomes_a_block_or_the_entry_is_skipped():
    block = "{{< highlight bash >}}\npip install -U plankit\n{{< /highlight >}}"
    assert causes(f"{LOG}\nUpgrade it:\n{block}")[0]["command"] == "pip install -U plankit"
    with pytest.raises(NothingToLearnError, match="template"):
        causes(f"{LOG}\nInstall version {{{{ site.version }}}} of the planner.")


@pytest.mark.parametrize(
    ("entry", "pattern"),
    [
        ("## Planning\n```\nNoClassDefFoundError: org/lab/plans/PlanReader\n```", "PlanReader"),
        ("## Planning\n```\nError: could not open /dev/plan_store: permission denied\n```", "plan_store"),
        (
            "## Odd locale spoils numbers\n```\nRuntimeError: Failed in the last stage\n"
            "numbers cannot be read in this locale\n```",
            "numbers cannot be read in this locale",
        ),
    ],
)
def test_a_pattern_holds_what_tells_this_error_from_others(entry, pattern):
    [found] = rule_from(f"{entry}\n{FIX}")["match"]
    assert pattern in found


@pytest.mark.parametrize(
    "quoted",
    [
        "The planner fails when building on ARM cards",
        "plans.load(plans.folder + plan_default + suffix)",
        "reader.open() <lab.internet.base.Reader.open>",
        "plan = kit.make(size) ; TypeError: 'NoneType' object is not callable",
    ],
)
def test_a_persons_words_and_plain_code_are_no_message(quoted):
    with pytest.raises(NothingToLearnError, match="quotes no error"):
        rule_from(f'## "{quoted}"\n{FIX}')


def test_half_of_a_long_message_is_not_passed_off_as_a_sentence():
    message = (
        "RuntimeError: The planner was started with the option for fused resampling set to true but the matching "
        "custom native resampling extension module for this planner is not found"
    )
    assert rule_from(f"## Planning\n```\n{message}\n```\n{FIX}")["title"].endswith("…`")
