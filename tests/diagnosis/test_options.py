"""A step that offers several ways out keeps only those that are left."""

import pytest

from tests.reports import diagnosed, project

RULES = """
    id: ours
    category: other
    title: Ours
    match: boom
    causes:
      - id: size
        text: It is too large.
        options:
          - {fix: pass `--half`, changes: --half}
          - {fix: lower the patch size, changes: patch_size}
          - {fix: 'upgrade from torch {{torch}}', unless: {torch: '>=2'}}
        fix: Then plan again.
        variants:
          - {when: {os: windows}, fix: Use Linux.}
          - {when: {os: macos}, text: It is too large for a Mac.}
      - id: other
        text: Something else.
        options: ['if it is old, replace it', ask us]
        fix: [Stop it., Start it.]
"""


def steps(text, rules=RULES):
    return {cause.id: cause.fix for cause in diagnosed(f"{text}\nRuntimeError: boom", rules=rules).findings[0].causes}


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("", "Pass `--half`, or lower the patch size. Then plan again."),
        ("torch 1.13.1", "Pass `--half`, lower the patch size, or upgrade from torch 1.13.1. Then plan again."),
        ("torch 2.1.0", "Pass `--half`, or lower the patch size. Then plan again."),
        ("python run.py --half", "Lower the patch size. Then plan again."),
        ("I tried a smaller patch_size, without luck.", "Pass `--half`. Then plan again."),
        ("I tried --half and another patch_size.", None),
        ("I am on Windows 11.", "Use Linux."),
        ("I am on macOS 14.", "Pass `--half`, or lower the patch size. Then plan again."),
    ],
)
def test_only_the_options_that_are_left_are_offered(text, step):
    assert steps(text).get("size") == step


def test_clauses_with_commas_become_sentences_and_numbered_steps_keep_their_lines():
    assert steps("")["other"] == "If it is old, replace it. Or ask us.\n1. Stop it.\n2. Start it."


def test_a_rules_own_options_replace_the_shared_step():
    rules = "{id: ours, category: other, title: Ours, match: boom, causes: [{use: driver-stuck, options: [wait]}]}"
    assert steps("", rules) == {"driver-stuck": "Wait."}


def test_an_unknown_fact_in_an_option_is_a_problem():
    (problem,) = project(rules=RULES.replace("{{torch}}", "{{troch}}")).problems
    assert "unknown fact 'troch'" in problem.message


def with_cause(cause):
    return f"{{id: ours, category: other, title: Ours, match: boom, causes: [{cause}]}}"


def test_a_maintainers_own_step_stands_where_the_shared_cause_has_a_variant():
    assert steps("I have no root on this cluster.", with_cause("{use: driver-stuck, fix: Mine.}")) == {
        "driver-stuck": "Mine."
    }


def test_a_variant_whose_options_all_lack_their_facts_gives_way():
    cause = "{id: old, text: It is old., fix: Upgrade., variants: [{options: ['leave torch {{torch}}']}]}"
    assert steps("", with_cause(cause)) == {"old": "Upgrade."}
    assert steps("torch 1.13.1", with_cause(cause)) == {"old": "Leave torch 1.13.1."}


def test_a_programs_name_keeps_its_case_and_a_full_stop_is_not_doubled():
    cause = "{id: a, text: A., options: [nvidia-smi may tell., ask us.]}"
    assert steps("", with_cause(cause)) == {"a": "nvidia-smi may tell, or ask us."}
