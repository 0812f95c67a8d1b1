"""An App's registration: making one from a manifest, and reading its webhook and installations."""

from dataclasses import dataclass, field

from bot.github.client import Client

_MAX_INSTALLATION_PAGES = 20


@dataclass(frozen=True)
class NewApp:
    id: int
    html_url: str
    pem: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


@dataclass(frozen=True)
class Hook:
    url: str | None = None
    content_type: str = "form"
    secret: str | None = field(default=None, repr=False)  # asterisks, if there is one
    insecure_ssl: str | int = "0"


@dataclass(frozen=True)
class Installation:
    html_url: str
    permissions: dict[str, str]
    events: tuple[str, ...]
    suspended_at: str | None = None


async def convert_manifest(anonymous: Client, code: str) -> NewApp:
    """Works once for each code, within an hour."""
    return await anonymous.create(NewApp, "/app-manifests/{code}/conversions", {"code": code})


async def read_hook(as_app: Client) -> Hook:
    return await as_app.get(Hook, "/app/hook/config", keep=False)


async def set_hook_secret(as_app: Client, secret: str) -> None:
    await as_app.write("PATCH", "/app/hook/config", {}, {"secret": secret})


async def list_installations(as_app: Client) -> list[Installation]:
    template = "/app/installations{?per_page,page}"
    pages = as_app.pages(list[Installation], template, {}, max_pages=_MAX_INSTALLATION_PAGES, keep=False)
    return [installation async for page in pages for installation in page]


def install_page(app_url: str) -> str:
    return f"{app_url}/installations/new"
