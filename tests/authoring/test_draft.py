import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.authoring.draft import draft
from bot.authoring.files import Files
from bot.problems import UserError
from bot.project import load_project
from tests.authoring.samples import ASSERT_LOG, RULES, run, write

TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    raise ValueError("ValueError: no")\n'


def drafted(log, *words):
    return yaml.safe_load(run("rules", "new", "--from", "-", *words, stdin=log).stdout)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("RuntimeError: grid of 9000000000 cells exceeds int32", "RuntimeError: grid of 12 cells exceeds int32"),
        ("OSError: no plan at /home/me/data/plan.pkl (try 2)", r"OSError: no plan at C:\My Data\plan.pkl (try 10)"),
        ("OSError: no plan: '/srv/my data/plan.pkl'", "OSError: no plan: 'plan.pkl'"),
        ("ValueError: patch [1, 3, 224] isn't below 0.5*x", "ValueError: patch [16, 3] isn't below 1e-05*x"),
        ("ValueError: crop 640x480 at 0x7f3a10 on cuda:0", "ValueError: crop 32x32x32 at 0xdeadbeef on cuda:7"),
        ("[rank1]: \x1b[31mKeyError: 'det_data'\x1b[0m", "KeyError: 'det_data'"),
        ("main.cu(12): error: `{{x}}` | $y is ^undefined", "other.cu(7): error: {{x}} | $y is ^undefined"),
        ("RuntimeError: 第 3 个样本损坏", "RuntimeError: 第 40 个样本损坏"),
    ],
)
def test_a_draft_passes_the_check_and_knows_the_same_error_elsewhere(mine, theirs):
    assert run("rules", "new", "--from", "-", "--save", stdin=TRACEBACK + mine).exit_code == 0
    result = run("rules", "check")
    assert result.exit_code == 0 and "TODO would be posted" in result.stderr
    answer = json.loads(run("diagnose", "-", "--repo-dir", ".", "--format", "json", stdin=theirs).stdout)
    assert answer["speak"] and "TODO" in answer["comment"]


def test_the_line_is_the_example_and_names_stay_in_the_pattern():
    rule = drafted(f"Epoch 3\n{TRACEBACK}KeyError: 'det_data' in fold 2\nDone")
    assert rule["match"] == [r"KeyError: 'det_data' in fold \d+"]
    assert rule["examples"]["match"] == ["KeyError: 'det_data' in fold 2"]


def test_secrets_and_home_folders_stay_out_of_the_rule():
    rule = str(drafted(f"OSError: login with hf_{'a' * 30} failed in /home/someone/project"))
    assert "hf_a" not in rule and "someone" not in rule


def test_an_exception_that_only_passes_another_on_is_not_chosen():
    log = "ValueError: the plan is stale\ntorch.distributed.elastic.errors.ChildFailedError: train.py FAILED"
    assert drafted(log)["match"] == ["ValueError: the plan is stale"]


def test_a_named_line_is_taken_without_its_timestamp():
    log = "start\n2025-03-04 09:12:01,114 [WARNING] case 17 has no spacing\nValueError: later"
    assert drafted(log, "--line", 2)["match"] == [r"case \d+ has no spacing"]


def test_a_second_draft_never_takes_an_id_or_a_file_that_exists(tmp_path):
    for ending in ("one", "two"):
        run("rules", "new", "--from", "-", "--save", stdin=f"ValueError: plan file lacks its second part {ending}")
    assert len(list(tmp_path.glob(".github/cuda-triage/*"))) == 2
    assert run("rules", "check").exit_code == 0


def test_a_draft_for_a_known_error_says_so_and_keeps_its_category():
    result = run("rules", "new", "--from", "-", stdin=ASSERT_LOG)
    assert "device-side-assert already answers" in result.stderr
    assert yaml.safe_load(result.stdout)["category"] == "assert.unknown"


def test_a_broken_file_next_door_does_not_stop_a_draft(tmp_path):
    write(tmp_path, {RULES: "[unclosed"})
    assert drafted("ValueError: the plan is stale")["id"] == "plan-stale"


@pytest.mark.parametrize(
    ("log", "words", "message"),
    [
        ("", [], "found no error line"),
        ("all is\nwell", [], "found no error line"),
        ("one\ntwo", ["--line", 9], "does not exist"),
        ("Epoch 1\nmore", ["--line", 1], "too broad"),
    ],
)
def test_a_log_that_gives_no_good_rule_is_refused(log, words, message):
    result = run("rules", "new", "--from", "-", *words, stdin=log)
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


@settings(max_examples=60)
@given(st.text(st.one_of(st.sampled_from("'\"\\/{}[]()*`#:.~ 019x"), st.characters()), max_size=300))
def test_any_message_gives_a_file_that_loads_or_a_clear_refusal(message):
    try:
        file = draft(f"PlanError: stale {message}", Files()).file
    except UserError as error:
        assert "--line" in str(error)
    else:
        assert load_project(None, [file]).rule_problems == ()
