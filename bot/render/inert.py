"""Untrusted text as markdown that mentions nobody, links nothing and stays where it is put."""

import re

_ZERO_WIDTH_SPACE = "\u200b"
_SECRETS = re.compile(
    r"""(?x)
      \b(?:gh[pousr]_|github_pat_|glpat-|hf_(?=[A-Za-z0-9]{20})|sk-|xox[abprs]-|nvapi-|pypi-|AIza|eyJ)[\w.-]{16,}
    | \b(?:AKIA|ASIA)[A-Z0-9]{16}\b
    | (?P<label>(?i:\bBearer\ +|(?:token|secret|passw(?:or)?d|api[_-]?key|access[_-]?key)["']?\ ?[=:]\ ?["']?
                   |--(?:[a-z_-]{0,20}token|password|api[_-]key)\ +))[^\s"',;)]{6,}
    | (?P<scheme>://)[^\s/@]{1,200}(?=@)
    """,
    re.ASCII,
)
_HOME = re.compile(
    r"""(?ix)
      (?:\b[a-z]:|/mnt/[a-z])[\\/]{1,4}(?:Users|Documents\ and\ Settings)[\\/]{1,4}
        (?:[^\\/:"'\n]{1,60}(?=[\\/])|[^\\/\s"']+)
    | /(?:home\d?|users)/[^/\s"':]+
    """
)
_LINK = re.compile(r"""(?i)\b(?:(?:https?|ftp)://|www\.)[^\s"'<>)`]+""")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[A-Za-z][\w.-]*")
_MENTION = re.compile(r"(?i)((?<![a-z0-9])@|&#0*64;|&#x0*40;|&commat;)(?=[^\s\u200b])")
_CODE_OR_TAG = re.compile(r"\\.|(?<!`)(`++).+?(?<!`)\1(?!`)|<|!(?=\[)")


def masked(text: str) -> str:
    """Without tokens, home folders, addresses or links: a comment's old revisions stay readable for ever."""
    text = _SECRETS.sub(lambda found: f"{found['label'] or found['scheme'] or ''}[masked]", text)
    return _HOME.sub("~", _EMAIL.sub("[email]", _LINK.sub("[link]", text)))


def _unmentioned(text: str) -> str:
    # Code formatting is not enough: an email reply that quotes the comment loses it.
    return _MENTION.sub(rf"\1{_ZERO_WIDTH_SPACE}", text)


def _longer_than_any_run(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall(r"`+", text))])


def code(text: str) -> str:
    text = _unmentioned(" ".join(text.split())) or " "
    ticks, pad = _longer_than_any_run(text, 1), " " if "`" in text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def fenced(text: str, language: str = "text") -> str:
    """Only `text` is taken for a quotation; other languages are to be copied, and stay exactly as they are."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    fence = _longer_than_any_run(text, 3)
    return f"{fence}{language}\n{_unmentioned(text) if language == 'text' else text}\n{fence}"


def prose(text: str) -> str:
    """A rule's or a repository's own markdown, kept to one paragraph without mentions, HTML or images."""
    text = _unmentioned(" ".join(text.split()))
    text = _CODE_OR_TAG.sub(lambda found: {"<": "&lt;", "!": r"\!"}.get(found[0], found[0]), text)
    return f"{_ZERO_WIDTH_SPACE}{text}" if text.startswith(("```", "~~~")) else text
