import codecs
import html

import pytest

from bot.patterns import Pattern
from bot.reading.decoding import decode
from bot.reading.text import read_text

ERROR = "RuntimeError: CUDA error: <unknown> & gone"


def read(*texts, title=""):
    return read_text(title, texts, [Pattern("error")])


def quote(text, words):
    found = Pattern(words).search(text.data)
    return text.quote(found.start(), found.end())


@pytest.mark.parametrize(
    "pasted",
    [
        f"> > {ERROR}",
        f"[rank3]: {ERROR}",
        f"[default0]:[rank0]: {ERROR}",
        f"[1,0]<stderr>:{ERROR}",
        f"15: {ERROR}",
        f"(RayWorkerWrapper pid=812, ip=192.0.2.1) {ERROR}",
        f"vllm-1  | ERROR 11-18 18:07:28 engine.py:366] {ERROR}",
        f"2025-03-01T10:00:00.0000000Z {ERROR}",
        f"[10:00:00] {ERROR}",
        f"Mar  1 10:00:00 node7 python[812]: {ERROR}",
        f"2025-03-01 10:00:00 | ERROR | stderr | {ERROR}",
        f"192.0.2.1: {ERROR}",
        f"worker-1: {ERROR}",
        f"\x1b[1;31m{ERROR}\x1b[0m",
        f"\ufffd[31m{ERROR}\ufffd[0m",
        f"[31m{ERROR}[0m",
        f"│ {ERROR}   │",
        f"`**{ERROR}**`",
        f"<details><summary></summary><pre>{ERROR}</pre></details>",
        f" 40%|████ | 4/10 [00:02<00:03, 1.9it/s]{ERROR}",
        html.escape(ERROR),
        html.escape(html.escape(ERROR)),
        ERROR.replace(": ", ":\u00a0"),
        ERROR.replace(": ", "："),
    ],
)
def test_an_error_is_quoted_as_the_tool_printed_it(pasted):
    found = quote(read(f"first\r\nsecond\r\n{pasted}\r\nlast"), "CUDA error")
    assert (found.line, found.text) == (3, ERROR)


def test_html_comments_vanish_and_keep_the_numbering():
    text = read("<!-- for example\nCUDA error: sample -->\nCUDA error: real")
    assert b"sample" not in text.data
    assert quote(text, "CUDA error").line == 3


def test_a_comment_left_open_hides_nothing():
    assert b"real" in read("<!-- open", "CUDA error: real -->").data


def test_lines_count_on_through_replies_and_the_title_is_line_0():
    text = read("one\ntwo", "three", title="the\ntitle")
    assert [quote(text, word).line for word in ("title", "two", "three")] == [0, 2, 3]


def test_a_flattened_traceback_is_taken_apart_but_stays_on_its_line():
    text = read(f'hello\nTraceback (most recent call last): File "a.py", line 1, in f g() {ERROR}\nafter')
    assert (quote(text, "CUDA").line, quote(text, "CUDA").text) == (2, ERROR)
    assert quote(text, "after").line == 3


def test_a_long_line_is_quoted_around_the_match_in_whole_words():
    found = quote(read("filler " * 500 + "the needle " + "filler " * 500), "needle")
    assert len(found.text) < 260
    assert set(found.text.split()) == {"...", "filler", "the", "needle"}


def test_a_long_line_without_spaces_is_quoted_with_the_whole_match():
    story = "训练的时候出现了这个错误" * 30
    assert "错误CUDA out of memory训练" in quote(read(f"{story}CUDA out of memory{story}"), "CUDA out of memory").text


def test_the_middle_of_a_huge_log_keeps_its_errors_and_their_line_numbers():
    steps = "".join(f"step {n} error rate 0.{n}\n" for n in range(60_000))
    text = read(f"{steps}{ERROR}\n{steps}the end")
    assert len(text.data) < 2**20
    assert (quote(text, "CUDA error").line, quote(text, "the end").line) == (60_001, 120_002)


@pytest.mark.parametrize(("words", "texts"), [(100_000, 30), (3000, 500)])
def test_many_long_texts_share_one_budget(words, texts):
    assert len(read(*["word " * words] * texts).data) < 2 * 2**20


def test_the_repeats_of_a_line_in_a_huge_log_are_not_searched_one_by_one(monkeypatch):
    searches, search = [], Pattern.search
    monkeypatch.setattr(Pattern, "search", lambda *given: searches.append(1) or search(*given))
    read("error 1\n" * 300_000)
    assert 0 < len(searches) < 1000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
def test_files_are_read_in_any_usual_encoding(encoding):
    text = f"{ERROR}\n训练的时候出现了这个错误，请问应该怎么解决？显存不够吗"
    assert decode(text.encode(encoding)) == text


def test_a_western_code_page_keeps_its_english_and_its_accents():
    text = f"{ERROR}\nLe module spécifié est introuvable. Accès refusé à la mémoire"
    assert decode(text.encode("cp1252")) == text


def test_utf8_cut_inside_a_character_is_still_utf8():
    assert decode(codecs.encode("显存不足了")[:-1]).startswith("显存不足")
