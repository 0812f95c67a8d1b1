import pytest

from tests.triage.conversation import ASSERT_LOG, Bot


@pytest.fixture
def bot(github, session):
    return Bot(github, session)


@pytest.fixture
async def diagnosed(bot, repository):
    """An issue that the bot has answered."""
    issue = repository.open_issue("Training crashes", ASSERT_LOG)
    await bot.catch_up()
    return issue
