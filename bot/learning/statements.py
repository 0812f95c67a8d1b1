"""Someone's markdown as single sentences, masked, and without mentions, images, HTML or placeholders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.reading.masking import masked

MAX_CHARACTERS = 8000

_PARSER = MarkdownIt("commonmark").enable(["strikethrough", "table"])
_ADDRESS = re.compile(r"""(https?://[^\s<>`"'()\[\]]*[^\s<>`"'()\[\].,;:!?])([.,;:!?]?)""")
# A login or a long query may hold a secret.
_PLAIN_ADDRESS = re.compile(r"https?://[\w.:-]+(?:/[\w./%+~#=&@-]*)?(?:\?(?:[\w=&#.-]|%20){0,40})?", re.ASCII)
_LOST = "\ufffc"  # Marks a lost link until the text is parted into sentences.
_LOST_ASIDE = re.compile(rf" ?\((?:\w+ ){{0,2}}{_LOST}[^()]{{0,80}}\)")
_MENTION = re.compile(r"(?<![\w/])@[\w/-]+[,:]?")
_EMOJI = re.compile(r"[\U0001f300-\U0001faff\u2600-\u27bf\ufe0f]|(?<!\S)(?::[\w+]+:|[:;]-?[D)(P])(?!\S)")
_ENDING = re.compile(
    r"`[^`]*`|\[[^\[\]]*\]\([^()]*\)|\([^()]{0,120}\)|\b(?:e\.g|i\.e|etc|vs|aka)\.|(?P<end>[.!?] +|[。！？]|\n)"
)


@dataclass(frozen=True)
class Statement:
    text: str
    """One sentence of markdown. Empty for a code block that nothing leads up to."""
    item: int = 0
    """Equal for the sentences of one item of a list; 0 outside lists."""
    ordered: bool = False
    block: str = ""
    """The code block that follows it."""
    language: str = ""
    paragraph: int = 0
    lost_link: bool = False
    """It links to a place that means nothing in a comment, such as a relative path."""
    starts_way: bool = False
    """A caption such as "Solution 2" stood before it."""


def statements_in(markdown: str, *, by_line: bool, quotes: bool = False) -> list[Statement]:
    """`by_line` is for comments, where GitHub keeps a line break and people use it for a full stop."""
    found: list[Statement] = []
    item, ordered, quoted, depth = 0, False, 0, 0
    tokens = _PARSER.parse(markdown[:MAX_CHARACTERS])
    for index, token in enumerate(tokens):
        if token.tag == "table" or (token.tag == "blockquote" and not quotes):
            quoted += token.nesting
        elif token.type.startswith("list_item"):
            depth += token.nesting
            if depth == (token.nesting > 0):
                item, ordered = (index, token.markup in ".)") if depth else (0, False)
        elif quoted:
            continue
        elif token.type == "inline" and not tokens[index - 1].type.startswith("heading"):
            text = "".join(_inline(token.children or (), "\n" if by_line else " "))
            for sentence in _sentences(_LOST_ASIDE.sub("", text)):
                words = sentence.replace(_LOST, "")
                found.append(Statement(words, item, ordered, paragraph=index, lost_link=words != sentence))
        elif token.type in ("fence", "code_block"):
            if not found or found[-1].block or (item and found[-1].item != item):
                found.append(Statement("", item, ordered, paragraph=index))
            block = "\n".join(map(harmless, dedent(token.content).strip("\n").expandtabs(4).split("\n")))
            found[-1] = replace(found[-1], block=block, language=token.info.rpartition("}")[2].strip().lower())
    return found[:-1] if len(markdown) > MAX_CHARACTERS else found  # The last may be half a command.


def harmless(text: str) -> str:
    """Masked, but with its plain addresses: whether those may stay depends on who wrote them."""
    hidden = masked(text)
    found = list(_ADDRESS.finditer(text))
    for address, ending in (each.groups() for each in found) if hidden.count("[link]") == len(found) else ():
        is_plain = _PLAIN_ADDRESS.fullmatch(address) and "[masked]" not in masked(address.partition("://")[2])
        before, _, after = hidden.partition("[link]")
        # Masking takes the full stop after an address with it.
        hidden = before + (address if is_plain else "[\0]") + ending + after.removeprefix(ending)
    printable = "".join(filter(str.isprintable, hidden.replace("[\0]", "[link]")))
    return re.sub(r"\{(?=\{)", "{ ", printable)


def _inline(tokens: Sequence[Token], line_break: str) -> Iterator[str]:
    struck, target = 0, ""
    for token, before in zip(tokens, [None, *tokens], strict=False):
        struck += token.nesting * (token.tag == "s")
        if struck:
            continue
        if before and before.type == "strong_open" and before.markup == "__" and re.fullmatch("[a-z]+", token.content):
            yield f"`__{token.content}__`"  # Python's, which markdown takes for bold.
        elif token.type == "text":
            yield _EMOJI.sub("", _MENTION.sub("", harmless(token.content))).replace("`", "'")
        elif token.type == "code_inline":
            yield f"`{harmless(token.content).replace('`', '').strip()}`"
        elif token.type in ("softbreak", "hardbreak") or re.fullmatch(r"<br ?/?>", token.content):
            yield line_break
        elif token.type == "html_inline" and re.fullmatch(r"</?(?:code|tt)>", token.content):
            yield "`"
        elif token.type == "link_open" and token.markup != "autolink":
            address = str(token.attrs.get("href"))
            target = address if _PLAIN_ADDRESS.fullmatch(address) and harmless(address) == address else ""
            yield "[" if target else _LOST
        elif token.type == "link_close" and target:
            yield f"]({target})"
            target = ""


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in (*(found.end() for found in _ENDING.finditer(text) if found["end"]), len(text)):
        # Again as a whole, since markup may have parted a secret from its name, or one brace from another.
        if re.search(r"\w", sentence := harmless(" ".join(text[start:end].split()))):
            yield sentence
        start = end
