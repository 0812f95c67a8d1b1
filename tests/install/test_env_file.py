import pytest
from dotenv import dotenv_values

from bot.install import env_file
from bot.settings import Credentials


@pytest.mark.parametrize("secret", ["0af3", "two words # and more", 'it\'s \\ "odd" ${HOME}'])
def test_any_secret_is_read_back_as_it_was(tmp_path, secret):
    env_file.save(tmp_path / ".env", Credentials("7", "a key", secret))
    assert dotenv_values(tmp_path / ".env", interpolate=False)["WEBHOOK_SECRET"] == secret
