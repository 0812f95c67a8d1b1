"""What every page shares: templates, the style sheet and the headers."""

from functools import cache
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

STYLE_PATH = "/style.css"

_FOLDER = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_POLICY = "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
# Pages hold pasted logs and set-up secrets, and so does the set-up link's address.
PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "strict-origin", "X-Content-Type-Options": "nosniff"}


def page(template: str, *, status: int = 200, posts_to: str = "", **values: object) -> web.Response:
    """`posts_to` is another origin that the page's form may be sent to."""
    return web.Response(
        status=status,
        text=_TEMPLATES.get_template(template).render(values, style_path=STYLE_PATH),
        content_type="text/html",
        headers={**PRIVATE, "Content-Security-Policy": f"{_POLICY} {posts_to}".rstrip()},
    )


async def style(_: web.Request) -> web.Response:
    return web.Response(text=_style_sheet(), content_type="text/css", headers={"Cache-Control": "max-age=600"})


@cache
def _style_sheet() -> str:
    return (_FOLDER / "style.css").read_text("utf-8")
