"""Which reply of a thread was the fix, and whether it was one."""

import pytest

from bot.history.solutions import Discussion, Reply, solution_of
from bot.learning.failures import failure_in
from bot.learning.layout import NothingToLearnError
from bot.rules.library import bundled_library
from tests.learning.samples import ERROR, HOME, STEP, drafted

WORKED = ("reporter", "That worked, thanks.")
FIXED = ("maintainer", "Fixed in #7.")


@pytest.mark.parametrize(
    "reply",
    [
        ("maintainer", "Fixed in Detector 3.1."),
        ("maintainer", "The fix is in 3.1."),
        ("maintainer", "This was resolved by https://example.org/neck/pull/4, which went into detector v3.1."),
        ("reporter", "This is resolved with detector 3.1."),
    ],
)
def test_the_projects_own_version_is_an_update(reply):
    assert drafted(reply)["causes"] == [{"text": "Update to 3.1 or later."}]


def test_fixed_now_takes_the_change_that_was_announced():
    rule = drafted(("maintainer", f"Will be fixed in {HOME}/pull/9"), ("maintainer", "It is fixed now."))
    assert f"{HOME}/pull/9" in rule["causes"][0]["fix"]


@pytest.mark.parametrize(
    "replies",
    [
        [("maintainer", "Close the issue if it has been resolved.")],
        [("maintainer", "This is fixed in NeckLib 8.6.")],
        [("maintainer", "Should be fixed by https://github.com/other/necklib/pull/4")],
        [("maintainer", "It is fixed now.")],
        [("maintainer", "Check if it is fixed in 3.1.")],
        [("maintainer", "It is fixed in 3.1, as it is no longer observed.")],
        [("reporter", "It is resolved with 12.4.")],
        [("maintainer", "That is the expected behavior."), FIXED],
    ],
)
def test_a_hope_or_another_projects_fix_is_no_update(replies):
    with pytest.raises(NothingToLearnError):
        drafted(*replies)


def test_a_closing_commit_does_not_answer_a_missing_file():
    with pytest.raises(NothingToLearnError, match="other causes"):
        drafted(commit="c0ffee12" * 5, errors=["OSError: neck_ops.dat: file not found"])


def test_asking_whether_it_is_fixed_does_not_solve_a_thread():
    def solution(body):
        return solution_of(Discussion("reporter", [Reply(1, "lead", body, True)], True), bundled_library().lexicon)

    assert solution("Is it still needed? Please close it if it has been resolved.") is None
    assert solution("Does #7 fix it?") and solution("It has been resolved.")


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        ([("maintainer", "Can you try five sizes?")], "still looking"),
        ([("maintainer", STEP), ("maintainer", "Please post the full log.")], "still looking"),
        ([("maintainer", STEP), ("reporter", "Thanks, but no.")], "did not end"),
        ([("maintainer", "Use a smaller neck.")], "names no cause"),
        ([("maintainer", STEP), ("reporter", "Thanks. I have solved it.")], "another way"),
        ([("maintainer", "The neck is a git submodule."), WORKED], "no step"),
        ([("maintainer", "Try something like this."), WORKED], "no step"),
        ([("reporter", "And how do I add a level?"), ("maintainer", STEP)], "names no cause"),
        ([("maintainer", "Alternatively, use five sizes.")], "earlier one"),
        ([("maintainer", STEP), ("reporter", "Solved. It turned out that my disk was full.")], "no step"),
        ([("maintainer", "Use the wheel that came out two days ago."), WORKED], "no step"),
        ([("maintainer", "Add them to the list."), WORKED], "no step"),
        ([("maintainer", "Use the nightly build. If you cannot, use five sizes."), WORKED], "cannot be parted"),
        ([("reporter", "Fixed by removing the plan."), ("stranger", "Same error after that.")], "did not end"),
    ],
)
def test_advice_that_was_not_the_fix_or_will_not_last_is_skipped(replies, reason):
    with pytest.raises(NothingToLearnError, match=reason):
        drafted(*replies)


def test_the_confirmation_is_about_the_advice_that_came_last():
    first, again = ("maintainer", "This happens because of the cache. Clear the cache."), ("reporter", "Which one?")
    assert drafted(first, again, ("maintainer", STEP), WORKED)["causes"] == [{"text": STEP}]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("@reporter , use five sizes for now.", {"text": "Use five sizes."}),
        (
            "The name has a typo. Try with that change.",
            {"text": "The name has a typo.", "fix": "Try with that change."},
        ),
        ("Rebuilding the plan should fix the issue.", {"text": "Rebuild the plan."}),
        ("Use the small neck\nhttps://example.org/neck", {"text": "Use the small neck: https://example.org/neck."}),
        (
            "Add this line,\nneck.levels = 4",
            {"text": "Add this line:", "command": "neck.levels = 4", "language": "text"},
        ),
    ],
)
def test_a_step_is_whole(answer, cause):
    assert drafted(("maintainer", answer), WORKED)["causes"] == [cause]


def test_a_models_own_names_are_left_open_but_a_bugs_generated_ones_stay():
    error = "RuntimeError: the plan_graph has a second definition of name (Resize_12)"
    assert drafted(("maintainer", STEP), WORKED, errors=[error])["match"][0].endswith(r"name \(.*\)")
    assert drafted(FIXED, errors=[error])["match"][0].endswith(r"name \(Resize_.*\)")


def test_a_fix_is_not_claimed_for_messages_that_only_look_alike():
    errors = [f"RuntimeError: the plan_graph cannot lower the layer {name} on this device" for name in ("Foo1", "Bar2")]
    assert drafted(FIXED, errors=errors)["match"] == [errors[0]]


def test_a_statement_that_would_print_an_error_is_none():
    def failure(post):
        return failure_in(1, "#1", "", "", [f"```\n{post}\n```"], bundled_library().lexicon)

    assert failure(ERROR) and not failure('cerr << "error: " << plan_status(code) << std::endl;')


def test_a_compilers_error_needs_the_reporters_word():
    errors = ["error: the type Tile does not implement any method named next_row"]
    assert "#7" in drafted(FIXED, WORKED, errors=errors)["causes"][0]["fix"]
    with pytest.raises(NothingToLearnError, match="any faulty code"):
        drafted(FIXED, errors=errors)


def test_unanswered_advice_needs_code():
    answer = ("maintainer", "This happens because the neck is too deep. Use a smaller neck.")
    assert drafted(answer, WORKED)["causes"] == [{"text": "Use a smaller neck."}]
    with pytest.raises(NothingToLearnError, match="nobody confirmed"):
        drafted(answer)


def test_a_reporter_may_confirm_a_fix_with_a_later_version():
    rule = drafted(("maintainer", "This should be fixed in v3.1"), ("reporter", "Confirmed using v3.2, thanks!"))
    assert rule["causes"] == [{"text": "Update to 3.1 or later."}]


def test_a_setting_that_ends_an_answer_as_a_quotation_is_kept():
    [cause] = drafted(("maintainer", "You need a deeper neck\n> levels = 5"), WORKED)["causes"]
    assert cause["command"] == "levels = 5"


def test_a_missing_path_could_be_any_and_needs_its_function():
    rule = drafted(("maintainer", STEP), WORKED, errors=["PlanError: the plan_store cannot find /data/a/plan.pkl"])
    assert "traceback_shows" in rule["when"]
