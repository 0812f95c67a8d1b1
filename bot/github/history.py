"""A repository's past issues."""

from collections.abc import AsyncIterator

from bot.github.client import PAGE_SIZE, Client
from bot.github.issues import Issue
from bot.github.repositories import REPOSITORY, repository_values

# GitHub lists pull requests among the issues, and some repositories have little else.
_SPARE_PAGES = 5
_PAGES_PER_PAGE_OF_ISSUES = 5


async def recent_issues(client: Client, repository: str, limit: int) -> AsyncIterator[Issue]:
    """Open and closed ones, newest first."""
    template = REPOSITORY + "/issues?state=all&sort=created&direction=desc{&per_page,page}"
    max_pages = _SPARE_PAGES + _PAGES_PER_PAGE_OF_ISSUES * limit // PAGE_SIZE
    seen: set[int] = set()  # An issue opened meanwhile pushes another onto the next page too.
    async for page in client.pages(list[Issue], template, repository_values(repository), max_pages=max_pages):
        for issue in page:
            if issue.pull_request is None and issue.number not in seen:
                seen.add(issue.number)
                yield issue
                if len(seen) == limit:
                    return
