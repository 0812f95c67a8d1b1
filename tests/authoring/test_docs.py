"""docs/writing-rules.md, followed as it is written."""

import re
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

from bot.rules.schema import Ask, Cause, Rule
from tests.authoring.samples import RULES, run, write

PAGE = (Path(__file__).parents[2] / "docs" / "writing-rules.md").read_text(encoding="utf-8")
RULE_FILES = [dedent(block) for block in re.findall(r"```yaml\n(.*?) *```", PAGE, re.DOTALL)]


@pytest.mark.parametrize("text", RULE_FILES, ids=range(len(RULE_FILES)))
def test_every_rule_on_the_page_passes_the_check(tmp_path, text):
    result = run("rules", "check", "--repo-dir", write(tmp_path, {RULES: text}))
    assert (result.exit_code, result.stderr) == (0, ""), result.stdout


def test_the_first_rule_is_the_draft_with_its_words_filled_in(tmp_path):
    log = re.search(r"echo '(.*)' > crash.log", PAGE)[1]
    draft = yaml.safe_load(run("rules", "new", "--from", "-", "--repo-dir", tmp_path, stdin=log).stdout)
    shown = yaml.safe_load(RULE_FILES[0])
    assert draft | {key: shown[key] for key in ("title", "causes")} == shown


def test_every_key_is_explained():
    keys = {*Rule.model_fields, *Cause.model_fields, *Ask.model_fields} - {"always"}  # That one is for shared asks.
    assert {key for key in keys if f"`{key}`" not in PAGE} == set()
