"""How `learn` takes its pages. tests/learning has what it makes of them."""

from tests.authoring.samples import run


def page(path, error):
    path.write_text(f"## `{error}`\n\nThe cache is out of date. Delete `~/.cache/voxels`.\n")
    return path


def test_every_page_is_read(tmp_path):
    first = page(tmp_path / "one.md", "RuntimeError: voxel cache version 3 is older than its reader")
    second = page(tmp_path / "two.md", "OSError: shard_table of fold 2 is truncated")
    result = run("learn", "--faq", first, "--faq", second, "--out", tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 2
    assert "(one.md, line 1)" in result.stdout and "(two.md, line 1)" in result.stdout


def test_a_page_in_the_wrong_place_gets_a_hint(tmp_path):
    as_issues = run("learn", page(tmp_path / "faq.md", "OSError: no shard_table"), "--out", tmp_path / "out")
    assert as_issues.exit_code == 2 and "give --faq" in as_issues.stderr
    as_address = run("learn", "--faq", "https://example.org/faq.md", "--out", tmp_path / "out")
    assert as_address.exit_code == 2 and "not an address" in as_address.stderr
