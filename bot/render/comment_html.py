"""A comment's markdown as the HTML that GitHub would show."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from markupsafe import Markup

# All the HTML that a comment uses. Any other tag is shown as text.
_ESCAPED_TAG = re.compile(r"&lt;(/?(?:details|summary|sub))&gt;")


def _known_tags_only(_: object, tokens: Sequence[Token], index: int, *rest: object) -> str:
    return _ESCAPED_TAG.sub(r"<\1>", escapeHtml(tokens[index].content))


# In a comment, unlike a file, GitHub keeps single line breaks.
_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("image")
_MARKDOWN.add_render_rule("html_block", _known_tags_only)
_MARKDOWN.add_render_rule("html_inline", _known_tags_only)


def comment_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))
