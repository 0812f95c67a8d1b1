"""Bytes to text, for logs saved by any shell or editor."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 64 * 1024
_CODE_PAGES = ["cp1252", "gb18030", "cp1251", "cp932", "cp949", "big5", "cp850", "cp1250", "cp866"]


def decode(data: bytes) -> str:
    """Never fails: bytes that fit no encoding become U+FFFD."""
    if evident := _evident_encoding(data):
        return data.decode(evident, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        start = data.rfind(b"\n", max(0, error.start - 1024), error.start) + 1 or max(0, error.start - 1024)
    return data.decode(_code_page(data[start : start + _SAMPLE]), errors="replace")


def _evident_encoding(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    head = data[:_SAMPLE]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 8 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _code_page(sample: bytes) -> str:
    as_utf8 = sample.decode(errors="replace")
    broken = as_utf8.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", as_utf8)) - broken > broken:
        return "utf-8"  # UTF-8 that was cut inside a character.

    from charset_normalizer import from_bytes

    # English tool output would drown the few words that tell the code pages apart.
    telling = b"\n".join(line for line in sample.split(b"\n") if not line.isascii())
    guess = from_bytes(telling, cp_isolation=_CODE_PAGES).best()
    return guess.encoding if guess else "cp1252"
