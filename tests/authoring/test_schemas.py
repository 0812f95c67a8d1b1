import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from bot import bundled
from tests.authoring.samples import RULE, run

SCHEMAS = Path(__file__).parents[2] / "schemas"
CONFIG = """
mode: auto
packs: [nndetection]
disable: some-rule-id
requires: {torch: "<2"}
labels: {diagnosed: cuda}
ignore:
"""


def faults(name, text):
    """An editor's parser, unlike the bot's, makes booleans and numbers."""
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    Draft7Validator.check_schema(schema)
    return [error.message[-200:] for error in Draft7Validator(schema).iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize(("name", "words"), [("rules", []), ("config", ["--config"])])
def test_the_shipped_schema_is_current(name, words):
    remedy = f"run: cuda-triage rules schema {' '.join(words)} > schemas/{name}.schema.json"
    is_current = (SCHEMAS / f"{name}.schema.json").read_text() == run("rules", "schema", *words).stdout
    assert is_current, remedy


def test_every_bundled_rule_file_is_accepted():
    folders = ("knowledge/rules/", "knowledge/packs/")
    files = [file for file in bundled.files_in() if file.path.startswith(folders) and "/pack.yml" not in file.path]
    assert files and {file.path: found for file in files if (found := faults("rules", file.content))} == {}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules", RULE),
        ("rules", RULE + "when: {torch: 2.1, multi_gpu: true, cells: ['>9']}\nasks: environment"),
        ("rules", "- {id: device-side-assert, note: See the FAQ.}\n- {id: bce-input-range, disable: true}"),
        ("rules", ""),
        ("config", CONFIG),
        ("config", ""),
    ],
)
def test_what_the_bot_reads_is_accepted(name, text):
    assert faults(name, text) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules", RULE.replace("causes:", "cause:")),
        ("rules", RULE.replace("other", "another")),
        ("rules", "{id: mine, category: other, title: Mine}"),
        ("rules", RULE + "version: 2"),
        ("config", "mode: loud"),
        ("config", "packs: [nothing]"),
    ],
)
def test_what_the_bot_refuses_is_marked(name, text):
    assert faults(name, text)
