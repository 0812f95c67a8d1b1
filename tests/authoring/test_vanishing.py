import pytest

from tests.authoring.samples import CONFIG, RULE, RULES, VOXEL_LOG, run, write
from tests.reports import diagnosed

FIX = "Raise `voxel_size`, or crop the range."
USING = RULE.replace(FIX, "Crop {{what}}.")


def checked(folder, files):
    return run("rules", "check", "--repo-dir", write(folder, files))


@pytest.mark.parametrize(
    ("rule", "line", "message"),
    [
        (RULE.replace(FIX, "见 the patch in #3379 first."), 7, "'#3379 first.' for a comment"),
        (RULE.replace(f"fix: {FIX}", "options:\n      - apply #3379"), 8, "'#3379' for a comment"),
        (RULE.replace(FIX, "#3379 has a patch."), 7, "'#3379 has a patch.' for a comment"),
        (RULE.replace(FIX, "See\n      #3379."), 8, "'#3379.' for a comment"),
        (RULE.replace(FIX, "Add #include <a>.").replace("\n", "\r\n"), 7, "for a comment"),
        (RULE.replace("the kernel", "kernel # 2"), 3, "the whole title in quotes"),
        (USING.replace(r"\d+ cells", r"(?P<what>\d+ cells)"), 7, "always holds a space or a sign"),
        (USING.replace(r"grid of \d+", r"(?P<what>.+)"), 7, "is 'grid of 9000000000' in the example"),
        (RULE + "summary: [One., Two.]", 11, "the one before has no `when`"),
        (RULE.replace(FIX, "A.\n    variants: [{fix: B.}, {fix: C., when: {os: linux}}]"), 8, "has no `when`"),
        (RULE.replace(FIX, "A.\n    when: {os: linux}\n    unless: {os: linux}"), 9, "`unless` rules out"),
    ],
)
def test_advice_that_would_vanish_fails_the_check_but_still_loads(tmp_path, rule, line, message):
    result = checked(tmp_path, {RULES: rule})
    assert result.exit_code == 1
    assert result.stdout.startswith(f"{RULES}:{line}: ") and message in result.stdout
    diagnosis = diagnosed(VOXEL_LOG, rules=rule)
    assert (diagnosis.findings[0].rule, diagnosis.problems) == ("voxel-grid-overflow", ())


@pytest.mark.parametrize(
    "rule",
    [
        RULE.replace(FIX, "'See #3379.'"),
        RULE.replace(FIX, ">-\n      See #3379."),
        RULE.replace(FIX, "See lab/code#3379.  # A real comment."),
        RULE.replace("other", "other #todo"),
        USING.replace(r"\d+ cells", r"(?P<what>\d+(?: x \d+)? ?) cells"),
        USING.replace(r"\d+ cells", r"(?P<what>\d+|a few) cells"),
    ],
)
def test_advice_that_is_shown_passes(tmp_path, rule):
    assert checked(tmp_path, {RULES: rule}).exit_code == 0


@pytest.mark.parametrize(
    ("path", "text"), [(CONFIG, "footer: Ask in #gpu-help"), (RULES, "note: See #12\nid: device-side-assert")]
)
def test_a_footer_and_a_note_are_checked_too(tmp_path, path, text):
    assert checked(tmp_path, {path: text}).stdout.startswith(f"{path}:1: YAML takes")


def test_a_pattern_pasted_with_no_break_spaces_still_matches():
    assert diagnosed(VOXEL_LOG, rules=RULE.replace("grid of \\d", "grid\u00a0of\u00a0\\d")).speak
