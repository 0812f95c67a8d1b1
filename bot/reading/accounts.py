"""The names of people's accounts, in paths and in shell prompts."""

import re
from collections.abc import Collection

from bot.patterns import Pattern

_MAX_SIGHTINGS = 200
_HOME = re.compile(
    r"""(?ix)
      (?:(?:\b[a-z]:|/mnt/[a-z])[\\/]{1,4}|\\{1,4}|/(?=(?-i:Users)))(?:Users|Documents\ and\ Settings)[\\/]{1,4}
        (?:[^\\/\s:"]{1,40}(?:\ [^\\/\s:"]{1,40}){0,3}(?=[\\/])|[^\\/\s"']+)
    | (?:/|\\{1,4})(?:home(?:s|\d{1,2})?|users)(?:/|\\{1,4})(?:[a-z]/)?[^\\/\s"':]+
    | (?<![^\s"'=(])~[a-z][\w.-]{1,31}(?=/)
    """,
    re.ASCII,
)
# Nobody's name, and instructions tell their reader to replace it.
_STAND_IN = re.compile(r"[\\/](?:\$\{?|%)?USER(?:NAME)?[%}`.,;)]*\Z")
_MAY_BE_HOME = re.compile("users|documents|home|~")
# Clusters, desktops and tools name these after the account.
_NAMED_AFTER = re.compile(
    r"""(?x)
    ( torchinductor_ | pytest-of- | /scratch\d?/ | /user/(?:[a-z]/)? | /userhome/ | /userdata/
    | (?<![\w.])(?:/run)?/media/ | (?<![\w.])/u/
    | \b(?:USER|USERNAME|LOGNAME|SLURM_JOB_USER|SUDO_USER)=
    )[^\\/\s"':,]+
    """,
    re.ASCII,
)
_LOGIN = re.compile(
    r"""(?x)
      (?<![\w.@-])[A-Za-z_][\w.-]{0,31}@[A-Za-z0-9][\w.-]{0,63}+
      (?=:[~/]|:\ ?Permission|:\S{0,80}[$\#]|[$\#%](?:\ |$)|\ \S{1,80}(?:\]|\ ?[$\#%](?:\ |$))|\ MINGW|'s\ password)
    | (?<![\w.@-])[A-Za-z_][\w.-]{0,31}@\d{1,3}(?:\.\d{1,3}){3}
    | (?<=\bssh\ )[\w.-]{1,32}@[\w.-]+
    """,
    re.ASCII,
)
_SIGHTING = Pattern(r"(?-i)(?:/home/|[/\\]Users[/\\]+|torchinductor_)([\w.-]{3,32})|([\w.-]{3,32})@[\w.-]+:[~/]")
# These tell nothing about a person, and are also the names of ordinary folders.
_SHARED = {
    "root", "user", "users", "admin", "ubuntu", "runner", "data", "work", "workspace", "conda", "anaconda", "anaconda3",
    "miniconda3", "python", "torch", "pytorch", "cuda", "nvidia", "lib", "local", "opt", "src", "build", "test", "dev",
    "app", "code", "project", "projects", "public", "share", "shared", "docker", "git", "gpu", "tmp", "home", "usr",
    "username",
}  # fmt: skip
_PATH_PART = re.compile(r"(?<=[\\/])[\w.-]++", re.ASCII)


def accounts_in(data: bytes) -> frozenset[str]:
    """The names that a report gives away in a home folder or a prompt, in lower case."""
    names = {found.group(1) or found.group(2) or b"" for found in _SIGHTING.find(data, limit=_MAX_SIGHTINGS)}
    return frozenset(name.decode().lower() for name in names) - _SHARED


def without_logins(text: str) -> str:
    return _LOGIN.sub("[masked]", text)


def without_accounts(text: str, known: Collection[str]) -> str:
    """`known` names are masked wherever a folder has them, as in /data/NAME."""
    if _MAY_BE_HOME.search(text.lower()):
        text = _HOME.sub(lambda home: home[0] if _STAND_IN.search(home[0]) else "~", text)
    text = _NAMED_AFTER.sub(r"\1[masked]", text)
    return _PATH_PART.sub(lambda part: "[masked]" if part[0].lower() in known else part[0], text) if known else text
