import base64
import logging
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from bot.problems import UserError
from bot.settings import Credentials, Settings, environment_with_file, github_urls, load_settings


def pem(key):
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    ).decode()


KEY = pem(rsa.generate_private_key(65537, 1024))
APP = {"APP_ID": "12", "PRIVATE_KEY": KEY, "WEBHOOK_SECRET": "hunter2"}


def test_nothing_has_to_be_set_and_empty_means_unset():
    empty = dict.fromkeys([*APP, "HOST", "PORT", "LOG_LEVEL", "DATABASE_URL", "GITHUB_API_URL"], "")
    assert load_settings({}) == load_settings(empty)
    assert load_settings({}) == Settings(
        credentials=None,
        host="127.0.0.1",
        port=3000,
        log_level=logging.INFO,
        api_url="https://api.github.com",
        server_url="https://github.com",
        database=Path("cuda-triage.db"),
        writes_per_minute=60,
        writes_per_hour=450,
        knowledge_url=None,
        web_page=True,
    )


@pytest.mark.parametrize(
    "written", [KEY, KEY.replace("\n", "\\n"), base64.b64encode(KEY.encode()).decode()], ids=range(3)
)
def test_the_key_may_be_pem_or_one_line_or_base64(written):
    assert load_settings({**APP, "PRIVATE_KEY": written}).credentials == Credentials("12", KEY, "hunter2")


def test_the_key_may_be_a_file(tmp_path):
    (tmp_path / "app.pem").write_text(KEY)
    environ = {**APP, "PRIVATE_KEY": "", "PRIVATE_KEY_PATH": str(tmp_path / "app.pem")}
    assert load_settings(environ).credentials.private_key == KEY


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("APP_ID", ""),
        ("APP_ID", "my app"),
        ("WEBHOOK_SECRET", ""),
        ("WEBHOOK_SECRET", "  "),
        ("PRIVATE_KEY", ""),
        ("PRIVATE_KEY", "hunter2"),
        pytest.param("PRIVATE_KEY", KEY[:200], id="cut-off-key"),
        pytest.param("PRIVATE_KEY", pem(ec.generate_private_key(ec.SECP256R1())), id="not-rsa"),
        ("WEB_PAGE", "maybe"),
        ("PORT", "http"),
        ("PORT", "65536"),
        ("PORT", "1\n2"),
        ("LOG_LEVEL", "loud"),
        ("WRITES_PER_MINUTE", "-1"),
        ("WRITES_PER_HOUR", "1.5"),
        ("DATABASE_URL", "mysql://bot:hunter2@db/bot"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("GITHUB_API_URL", "api.github.com"),
        ("GITHUB_API_URL", "https://git.example:port"),
        ("GITHUB_SERVER_URL", "https://bot:hunter2@git.example"),
        ("KNOWLEDGE_URL", "javascript:alert(1)"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_holds_no_secret(name, value):
    with pytest.raises(UserError, match=f"^{name}") as refusal:
        load_settings({**APP, name: value})
    assert not any(text in str(refusal.value) for text in ("\n", "hunter2", KEY[40:60]))


def test_a_missing_key_file_is_named(tmp_path):
    with pytest.raises(UserError, match="PRIVATE_KEY_PATH cannot be read: No such file"):
        load_settings({"PRIVATE_KEY_PATH": str(tmp_path / "absent.pem")})


def test_printing_the_settings_shows_no_secret():
    shown = repr(load_settings({**APP, "DATABASE_URL": "postgresql://bot:hunter2@db/bot"}))
    assert "hunter2" not in shown
    assert "BEGIN" not in shown


@pytest.mark.parametrize(
    "environ", [{"GITHUB_SERVER_URL": "https://git.example/"}, {"GITHUB_API_URL": "https://git.example/api/v3/"}]
)
def test_either_enterprise_address_gives_the_other(environ):
    assert github_urls(environ) == ("https://git.example/api/v3", "https://git.example")


def test_the_environment_wins_over_the_file_and_the_file_is_taken_literally(tmp_path, monkeypatch):
    file = tmp_path / ".env"
    file.write_text(f'PORT=1\nHOST=0.0.0.0\nWEBHOOK_SECRET=a${{HOME}}\nPRIVATE_KEY="{KEY}"\n')
    for name in ("HOST", "WEBHOOK_SECRET", "PRIVATE_KEY"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("PORT", "2")
    expected = {"PORT": "2", "HOST": "0.0.0.0", "WEBHOOK_SECRET": "a${HOME}", "PRIVATE_KEY": KEY}
    assert environment_with_file(file).items() >= expected.items()


def test_a_file_in_another_encoding_is_named(tmp_path):
    (tmp_path / ".env").write_text("PORT=1", encoding="utf-16")
    with pytest.raises(UserError, match=r"\.env cannot be read: it is not UTF-8"):
        environment_with_file(tmp_path / ".env")
