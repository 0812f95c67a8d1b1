"""`rules list`, `show`, `facts` and `shared`."""

import re

import pytest

from tests.authoring.samples import CONFIG, RULE, RULES, run, write


def test_the_list_holds_what_is_live_and_where_it_comes_from(tmp_path):
    write(tmp_path, {RULES: RULE, CONFIG: "disable: [bce-input-range]"})
    rows = {
        line.split()[0]: line.split()[1:3] for line in run("rules", "list", "--repo-dir", tmp_path).stdout.splitlines()
    }
    assert rows["voxel-grid-overflow"] == ["other", "repository"]
    assert rows["device-side-assert"] == ["assert.unknown", "bundled"]
    assert "bce-input-range" not in rows


def test_a_shown_rule_has_its_comment_and_can_be_saved_as_a_replacement(tmp_path):
    shown = run("rules", "show", "bce-input-range", "--repo-dir", tmp_path).stdout
    assert shown.startswith("# knowledge/rules/") and "# ### Likely cause: Binary cross entropy" in shown
    assert run("rules", "check", "--repo-dir", write(tmp_path, {RULES: shown})).stdout.startswith(
        "No problems in 1 rule"
    )


@pytest.mark.parametrize(
    ("name", "message"), [("device-side-asert", "did you mean 'device-side-assert'?"), ("bce-input-range", "disabled")]
)
def test_a_rule_that_is_not_live_is_explained(tmp_path, name, message):
    result = run("rules", "show", name, "--repo-dir", write(tmp_path, {CONFIG: "disable: [bce-input-range]"}))
    assert result.exit_code == 2 and message in result.stderr


def test_facts_are_listed_with_their_values():
    facts = run("rules", "facts").stdout
    assert re.search(r"^os .*\(linux, windows, wsl, macos\)$", facts, re.M)
    assert re.search(r"^multi_gpu .*\(true, false\)$", facts, re.M)


def test_everything_that_a_rule_can_name_is_listed():
    names = {tuple(line.split()[:2]) for line in run("rules", "shared").stdout.splitlines()}
    assert {("category", "other"), ("ask", "environment"), ("cause", "install-fitting-torch")} <= names
