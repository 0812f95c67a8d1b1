"""What a report may not have repeated: a comment's old revisions stay readable for ever."""

import re

_SECRETS = re.compile(
    r"""(?x)
      (?<![A-Za-z0-9])(?:gh[pousr]_|github_pat_|glpat-|hf_(?=[A-Za-z0-9]{20})|sk-|xox[abprs]-|nvapi-|pypi-|AIza|eyJ)
        [\w.-]{16,}
    | \b(?:AKIA|ASIA)[A-Z0-9]{16}\b
    | (?P<label>(?i:\bBearer\ +|\bAuthorization["']?:\ +["']?(?:Basic|token)\ +|\bwandb\ login\ +
                   |(?:token|secret|passw(?:or)?d|(?:api|access|secret|private)[_-]?key)["']?\ {0,8}[=:]\ {0,8}["']?
                   |--(?:[a-z_-]{0,20}token|password|api[_-]key)\ +))[^\s"',;)]{6,}
    | (?P<scheme>://)[^\s/@]{1,200}(?=@)
    """,
    re.ASCII,
)
_HOME = re.compile(
    r"""(?ix)
      (?:(?:\b[a-z]:|/mnt/[a-z])[\\/]{1,4}|\\{1,4}|/(?=(?-i:Users)))(?:Users|Documents\ and\ Settings)[\\/]{1,4}
        (?:[^\\/\s:"]{1,40}(?:\ [^\\/\s:"]{1,40}){0,3}(?=[\\/])|[^\\/\s"']+)
    | (?:/|\\{1,4})(?:home[s\d]?|users)(?:/|\\{1,4})[^\\/\s"':]+
    """,
    re.ASCII,
)
# torch.compile names its cache folder after the account.
_CACHE = re.compile(r"""(?<=torchinductor_)[^\\/\s"']+""")
_LINK = re.compile(r"""(?i)(?:(?:https?|ftp)://|\bwww\.)[^\s"'<>)`]+""", re.ASCII)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[A-Za-z][\w.-]*", re.ASCII)


def masked(text: str) -> str:
    """Without tokens, home folders, email addresses or links."""
    text = _SECRETS.sub(lambda found: f"{found['label'] or found['scheme'] or ''}[masked]", text)
    return _CACHE.sub("[masked]", _HOME.sub("~", _EMAIL.sub("[email]", _LINK.sub("[link]", text))))
