"""Every bundled rule against its own examples."""

import html

import pytest

from bot.rules.library import bundled_library
from tests.reports import diagnosed

LIBRARY = bundled_library()
RULES = [((), entry.rule) for entry in LIBRARY.rules.entries]
RULES += [((name,), entry.rule) for name, pack in LIBRARY.packs.items() for entry in pack.layer.entries]
each_rule = pytest.mark.parametrize(("packs", "rule"), RULES, ids=[rule.id for _, rule in RULES])

MESS = {
    "quoted": lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
    "ranks": lambda text: "\r\n".join(f"[rank3]: \x1b[31m{line}\x1b[0m" for line in text.split("\n")),
    "escaped": html.escape,
    "no backticks": lambda text: text.replace("`", ""),
    "flattened": lambda text: " ".join(text.split()),
}

ONLY_UNDER_A_SERVER = {
    "ollama-other-cuda",
    "serving-kernel-bug",
    "isolated-feature",
    "suspect-feature",
    "suspect-kernel",
    "nccl-under-graphs",
}


def reports(rule):
    """Titles and bodies."""
    titled = [(line, each.context) for each in (*rule.match, *rule.hints) if each.in_title for line in each.line]
    return [*(("", sample) for sample in rule.samples), *titled]


def first_rule(title, text, packs):
    diagnosis = diagnosed(text, title=title, packs=packs)
    return diagnosis.findings[0].rule if diagnosis.speak else diagnosis.verdicts


@each_rule
def test_it_comes_first_on_its_examples_however_they_are_pasted(packs, rule):
    assert reports(rule)
    speakers = [other.id for _, other in RULES if rule.id in other.refines] if rule.only_symptom else [rule.id]
    for title, example in reports(rule):
        # Most kinds of mess leave a plain line as it is.
        forms = {spoil(example): name for name, spoil in MESS.items()} | {example: "as written"}
        for form, name in forms.items():
            assert first_rule(title, form, packs) in speakers, f"{name}: {title} {example}"


@each_rule
def test_it_says_nothing_on_its_counter_examples(packs, rule):
    assert rule.counter_samples
    for example in rule.counter_samples:
        diagnosis = diagnosed(example, packs=packs)
        assert not diagnosis.speak or rule.id not in [finding.rule for finding in diagnosis.findings], example


@each_rule
def test_it_gives_the_reporter_something_to_do(packs, rule):
    for example in rule.samples:
        diagnosis = diagnosed(example, packs=packs)
        causes = diagnosis.findings[0].causes
        for_anyone = [cause for cause in rule.causes if cause.use not in ONLY_UNDER_A_SERVER]
        if rule.fallback:  # These two need versions that do not fit.
            versions = ("build-predates-gpu", "driver-behind-toolkit")
            for_anyone = [each for each in for_anyone if each.use not in versions]
        is_proven = len(causes) == 1 and any(each.proven and each.id == causes[0].id for each in rule.causes)
        if rule.id == "cuda-build-failed" and not is_proven:  # It guesses only for torch's extensions, and then asks.
            for_anyone = []
        assert causes if for_anyone or rule.only_symptom else diagnosis.asks, example
        assert all(cause.fix for cause in causes)


@each_rule
def test_its_causes_have_a_source(packs, rule):
    assert rule.sources or not rule.causes
