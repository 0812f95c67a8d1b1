"""From a thread's answer to a draft."""

import re

import pytest
import yaml

from bot.authoring.draft import draft
from bot.authoring.files import Files
from bot.learning.failures import failure_in, grouped, unanswered
from bot.learning.layout import NothingToLearnError
from bot.rules.library import bundled_library
from tests.learning.samples import ANSWER, ERROR, HOME, STEP, drafted, log
from tests.reports import diagnosed

WORKED = ("reporter", "That worked, thanks.")
REGISTRY = "KeyError: '{} is not in the model registry. Please check the value of it'"


def test_the_cause_is_the_title_and_the_talk_is_left_out():
    rule = drafted(("maintainer", ANSWER))
    assert (rule["title"], rule["causes"]) == ("The neck was changed", [{"text": STEP}])
    assert (rule["sources"], rule["examples"]) == ([f"{HOME}/issues/1#issuecomment-1"], {"match": [ERROR]})


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("Could you try `--levels 5` and see if that helps?", {"text": "Try `--levels 5`."}),
        ("I think you need to rebuild the cache.", {"text": "You need to rebuild the cache."}),
        ("> Use a hammer.\n\n~~Delete the cache.~~ Use five sizes.", {"text": "Use five sizes."}),
        ("Use the sizes from #12.", {"text": f"Use the sizes from [#12]({HOME}/issues/12)."}),
        ("pip install anchors==2.1", {"text": "Run:", "command": "pip install anchors==2.1"}),
        ("Use this:\n```python\nsizes = 5\n```", {"text": "Use this:", "command": "sizes = 5", "language": "python"}),
        (
            "1. Delete `plans/`\n2. Run\n   ```sh\n   $ plan --force\n   planned\n   ```\n3. Restart the job",
            {"text": "What to do:", "fix": ["Delete `plans/`.", "Run `plan --force`.", "Restart the job."]},
        ),
    ],
)
def test_advice_is_put_for_a_stranger(answer, cause):
    assert drafted(("maintainer", answer), WORKED)["causes"] == [cause]


@pytest.mark.parametrize(
    ("error", "title"),
    [
        ("OSError: the plan_cache 'a.pkl' is not readable. See above_all", "The `plan_cache` `a.pkl` is not readable"),
        ("OSError: a check has failed at: plan_cache[key]", "`OSError: a check has failed at: plan_cache[key]`"),
    ],
)
def test_without_a_cause_the_title_is_the_messages_own_sentence(error, title):
    assert drafted(("maintainer", STEP), errors=[error])["title"] == title


def test_a_reporters_own_story_becomes_a_step():
    assert drafted(("reporter", "Fixed by removing the old plan."))["causes"] == [{"text": "Remove the old plan."}]


def test_secrets_mentions_images_and_placeholders_stay_out():
    answer = "Set `api_key=hunter2hunter2` as @boss does ![x](https://example.org/x.png) for {{torch}}."
    said = str(drafted(("maintainer", answer), WORKED))
    assert "api_key" in said and not re.search(r"hunter2|@boss|x\.png|\{\{", said)


@pytest.mark.parametrize(
    "answer", ["Install the patch from https://example.org/fix.", "pip install anchros", "Use this:\n```\nfix()\n```"]
)
def test_a_strangers_link_or_command_is_never_passed_on(answer):
    with pytest.raises(NothingToLearnError, match="not a maintainer's"):
        drafted(("stranger", answer), WORKED)


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        ([], "not solved"),
        ([("maintainer", ANSWER), ("reporter", "It still fails.")], "not solved"),
        ([("maintainer", "The problem is the neck. I will think about it.")], "no step"),
        ([("maintainer", "In short, install them."), WORKED], "no step"),
        ([("maintainer", "You can use the bench to do that.")], "no step"),
        ([("maintainer", STEP), ("maintainer", f"I opened {HOME}/pull/9")], "nobody confirmed"),
        ([("reporter", log("KeyError: 'other_name'")), ("maintainer", ANSWER)], "moved on"),
    ],
)
def test_a_thread_that_teaches_nothing_says_why(replies, reason):
    with pytest.raises(NothingToLearnError, match=reason):
        drafted(*replies)


def test_a_fix_in_a_version_replaces_the_workaround_and_spares_those_who_have_it():
    rule = drafted(("maintainer", ANSWER), WORKED, ("maintainer", "This is fixed in v3.1."))
    assert (rule["title"], rule["causes"]) == ("A bug that was fixed in 3.1", [{"text": "Update to 3.1 or later."}])
    for listed, speaks in (("detector 3.0.2", True), ("", True), ("detector 3.1.0", False)):
        assert diagnosed(f"{ERROR}\n{listed}", rules=yaml.dump(rule)).speak is speaks


def test_a_closing_commit_is_linked():
    assert f"{HOME}/commit/{'c0ffee12' * 5}" in drafted(commit="c0ffee12" * 5)["causes"][0]["fix"]


def test_an_error_that_a_bundled_rule_knows_gets_a_note():
    note = drafted(("maintainer", ANSWER), errors=["RuntimeError: CUDA error: device-side assert triggered"])
    assert note["id"] == "device-side-assert" and note["note"].startswith("If it is raised in `build`: ")
    assert note["note"].endswith(STEP)


def test_a_generic_error_is_tied_to_its_place():
    error = "IndexError: list index out of range"
    rules = yaml.dump(drafted(("maintainer", ANSWER), errors=[error]))
    assert diagnosed(log(error), rules=rules).speak and not diagnosed(log(error, "load"), rules=rules).speak


@pytest.mark.parametrize(
    ("seen", "unseen", "other"),
    [
        ([REGISTRY.format(x) for x in ("FooHead", "Bar3D")], REGISTRY.format("my_neck"), "KeyError: 'FooHead'"),
        (
            [f"AssertionError: anchors_ext=={v} is used but incompatible" for v in ("2.0.0rc4", "2.2.0")],
            "AssertionError: anchors_ext==3.1.dev7+cu118 is used but incompatible",
            "AssertionError: other_ext==2.2.0 is used but incompatible",
        ),
    ],
)
def test_the_pattern_leaves_open_what_differs_in_a_group(seen, unseen, other):
    rule = drafted(("maintainer", ANSWER), errors=seen)
    assert rule["examples"]["match"] == seen
    assert diagnosed(unseen, rules=yaml.dump(rule)).speak and not diagnosed(other, rules=yaml.dump(rule)).speak


def test_a_draft_from_one_log_does_not_keep_a_versions_suffix():
    text = draft("AssertionError: anchors_ext==2.0.0rc4 is used but incompatible", Files()).file.content.decode()
    assert diagnosed("AssertionError: anchors_ext==2.2.0 is used but incompatible", rules=text).speak


def test_groups_come_commonest_first_and_two_missing_names_are_two():
    lexicon = bundled_library().lexicon
    missing = "ImportError: cannot import name '{}' from partially initialized module 'heads'"
    errors = [missing.format("Foo_a"), missing.format("Bar_b"), ERROR, ERROR.replace("4", "3")]
    failures = [failure_in(n, "", "", "", [log(error)], lexicon) for n, error in enumerate(errors)]
    assert [[each.key for each in group] for group in grouped(failures, lexicon)] == [[2, 3], [0], [1]]


FIXED = ("maintainer", "Fixed in #7.")
WRAPPED = "RuntimeError: [Engine] : 6 : FAILED : Exception during the start of the engine: /src/plan.cc:31 "


@pytest.mark.parametrize(
    ("replies", "error", "reason"),
    [
        ([FIXED], "RuntimeError: the plan_store client is not initialized", "other causes"),
        ([("maintainer", "SER has been fixed in #7."), WORKED], ERROR, "other causes"),
        ([("maintainer", "This error usually means a wrong neck."), FIXED], ERROR, "other causes"),
        ([FIXED, ("stranger", "I have the same error on main.")], ERROR, "did not end"),
        ([("maintainer", "This doesn't show the build. You need to run `make clean`.")], ERROR, "still looking"),
        ([("maintainer", STEP), ("reporter", log())], ERROR, "did not end"),
        ([("maintainer", "We need to port the neck first."), WORKED], ERROR, "no step"),
        ([("maintainer", "Did I break it?\nIf not, remove the neck."), WORKED], ERROR, "cannot be parted"),
        ([("maintainer", f"{STEP} I mean:\n```\nsizes = 5\n```"), WORKED], ERROR, "cannot be parted"),
        ([("maintainer", f"{STEP} For the other error, install it anew."), WORKED], ERROR, "cannot be parted"),
        ([FIXED], WRAPPED + f"engine::Plan::Load({'const engine::Path&, ' * 6}int) no levels", "its end"),
    ],
)
def test_an_answer_that_would_mislead_as_a_rule_is_skipped(replies, error, reason):
    with pytest.raises(NothingToLearnError, match=reason):
        drafted(*replies, errors=[error])


def test_advice_on_an_open_issue_needs_the_reporters_word():
    assert drafted(("maintainer", ANSWER), WORKED, completed=False)["causes"] == [{"text": STEP}]
    with pytest.raises(NothingToLearnError, match="nobody confirmed"):
        drafted(("maintainer", ANSWER), completed=False)


@pytest.mark.parametrize("echo", ["`{}`", "fix: stop the {}"])
def test_the_error_is_not_repeated_as_its_own_cause(echo):
    error = "ValueError: anchor_sizes is not supported by this neck"
    assert drafted(("maintainer", f"{echo.format(error)}\n{STEP}"), errors=[error])["causes"] == [{"text": STEP}]


def test_a_step_keeps_the_sentence_that_finishes_it():
    rule = drafted(("maintainer", "Use a new plan. Either a short one, or a long one."), WORKED)
    assert rule["causes"] == [{"text": "Use a new plan.", "fix": "Either a short one, or a long one."}]


def test_a_pattern_keeps_neither_a_generated_number_nor_a_persons_words():
    lexicon = bundled_library().lexicon
    post = "error: no kernel_def for the node Clip_1289 when trying to load my model"
    failure = failure_in(1, "#1", "", "", [post], lexicon)
    assert unanswered([failure]).errors[0].pattern == r"error: no kernel_def for the node Clip_\d+"


def test_class_names_of_any_spelling_make_one_group():
    message = "TypeError: the neck cannot be attached to a backbone of class {} without strides"
    lexicon = bundled_library().lexicon
    logs = [log(message.format(name)) for name in ("ResNet", "UNet", "ViT")]
    failures = [failure_in(n, f"#{n}", "", "", [text], lexicon) for n, text in enumerate(logs)]
    assert [len(group) for group in grouped(failures, lexicon)] == [3]
