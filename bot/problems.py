"""Errors that are meant for a person to read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """Something wrong at one line of a config or rule file. The message may quote that file, so it is untrusted."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class UserError(Exception):
    """Bad usage, settings or input. The message is one line that names the cause; the command exits with 2."""


class InvalidFileError(UserError):
    def __init__(self, *problems: Problem) -> None:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        super().__init__(f"{problems[0]}{more}")
        self.problems = problems
