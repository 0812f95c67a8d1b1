"""The one fake GitHub for all tests and benchmarks: stateful, over real HTTP on loopback.

    async with FakeGitHub() as github:                 # or the `github` fixture
        repository = github.add_repository("lab/detector")
        issue = repository.open_issue("Crash", log)    # what people do changes the state and makes an event
        ...                                            # start a bot with github.environment()
        await github.webhooks.send_pending(url)        # or github.webhooks.connect(url), to send them as they happen
        assert len(issue.bot_comments) == 1

`github.requests` is the log of API calls, and `github.fail(...)` injects a fault. To add endpoints, write a module with
a route table and list it in `server.ROUTES`. tests/contract holds all of it to the OpenAPI description.
"""

from tests.fake_github.server import FakeGitHub

__all__ = ["FakeGitHub"]
