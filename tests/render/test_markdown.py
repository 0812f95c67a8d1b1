import re

import pytest
from markdown_it import MarkdownIt

from bot.render.inert import prose
from bot.render.markdown import comment
from tests.reports import diagnosed

ASSERT = "RuntimeError: CUDA error: device-side assert triggered"
RULE = "{{id: mine, category: other, title: Mine, match: boom, causes: [{{text: Cause, fix: {fix!r}}}]}}"


def rendered(text):
    return MarkdownIt("commonmark").enable("table").render(text)


def outside_code(text):
    return re.sub(r"<code.*?</code>", "", rendered(text), flags=re.DOTALL)


@pytest.mark.parametrize("trap", ["@someone", "#123", "[x](https://example.invalid)", "```` @someone", "<img src=x>"])
def test_quoted_text_stays_inside_its_fence(trap):
    text = comment(diagnosed(f"{ASSERT} {trap} MARK"))
    assert "MARK" in text
    assert not re.search("MARK|someone|#123|example.invalid|<img", outside_code(text))
    assert "@someone" not in text


@pytest.mark.parametrize(
    "fix", ["ask @team", "ask &#64;team", "[a](`) @team <img src=x> `", "</details><!-- @team", "![x](//y)"]
)
def test_rule_text_mentions_nobody_and_brings_no_html(fix):
    page = rendered(comment(diagnosed("boom", rules=RULE.format(fix=fix))))
    assert not re.search("@team|<!--|<img|</details>", page)


def test_a_backtick_left_open_in_one_text_does_not_undo_the_code_in_the_next():
    rule = "{id: mine, category: other, title: Mine, match: boom, causes: [{text: 'a `', fix: '`<img src=x>`'}]}"
    assert "<code>&lt;img src=x&gt;</code>" in rendered(comment(diagnosed("boom", rules=rule)))


def test_rule_text_keeps_its_code_and_links():
    text = "Use `a < b`, see [the FAQ](https://example.invalid/faq)."
    assert prose(text) == text


def test_a_comment_never_exceeds_githubs_limit():
    cause = f"{{text: '{'<' * 1000}', fix: '{'<' * 1000}', command: '{'`' * 1000}'}}"
    rules = "\n".join(
        f"- {{id: r{n}, category: other, title: T, match: boom{n}, causes: [{', '.join([cause] * 12)}]}}"
        for n in range(3)
    )
    diagnosis = diagnosed("boom0\nboom1\nboom2", rules=rules)
    assert len(diagnosis.findings) == 3
    text = comment(diagnosis)
    assert len(text) < 61_000
    assert "Automated match" in outside_code(text)


def test_with_nothing_recognised_it_says_what_to_post():
    text = comment(diagnosed("It does not work."))
    assert "No known GPU failure" in text
    assert "the whole error as text" in text
    assert "python -m torch.utils.collect_env" in text


def test_broken_files_are_named_only_on_request():
    diagnosis = diagnosed(ASSERT, config="moed: auto", rules="id: [")
    assert "cuda-triage.yml:1: unknown key 'moed'" in comment(diagnosis, problems=True)
    assert "moed" not in comment(diagnosis)


def test_the_footer_ends_the_comment():
    assert "See the wiki.\n\n<sub>" in comment(diagnosed(ASSERT, config="footer: See the wiki."))
