"""Every call about the App's registration, for the check against GitHub's OpenAPI description."""

from bot.github.client import token_client
from bot.github.registration import convert_manifest, list_installations, read_hook, set_hook_secret
from bot.server.pages.registration_form import RegistrationForm
from tests.fake_github.fixtures import app_for


async def register_and_check(github, session):
    github.registration.codes["code"] = RegistrationForm(github.server_url, "", "bot").manifest(github.server_url)
    await convert_manifest(token_client(session, None, api_url=github.api_url), "code")
    as_app = app_for(github, session).client
    await set_hook_secret(as_app, github.webhooks.secret)
    await read_hook(as_app)
    await list_installations(as_app)
