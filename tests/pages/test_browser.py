"""The pages in a real Chromium, which enforces their content security policy."""

import shutil

import pytest
from playwright.async_api import async_playwright

from tests.server.reports import CRASH

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the pages in a browser: chromium is not on PATH")

# A long line and an environment table are what could widen the page.
WIDE_REPORT = CRASH.replace("encountered", "encountered" + " in_a_long_path" * 30) + "PyTorch version: 2.1.0+cu118\n"


@pytest.fixture
async def tab():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])
        page = await browser.new_page()
        page.set_default_timeout(60_000)
        complaints = []
        page.on("console", lambda message: complaints.append(message.text))
        yield page
        await browser.close()
    assert [text for text in complaints if "Content Security Policy" in text] == []


async def test_a_log_is_diagnosed_by_keyboard_on_a_desktop_and_a_phone_in_light_and_dark(site, tab):
    requested, backgrounds = [], set()
    tab.on("request", lambda request: requested.append(request.url))
    for width, scheme in ((1280, "light"), (320, "dark")):
        await tab.set_viewport_size({"width": width, "height": 700})
        await tab.emulate_media(color_scheme=scheme)
        await tab.goto(site.url)
        await tab.keyboard.press("Tab")
        await tab.keyboard.insert_text(WIDE_REPORT)
        await tab.keyboard.press("Tab")
        await tab.keyboard.type("nnd")
        await tab.keyboard.press("Tab")
        async with tab.expect_navigation():
            await tab.keyboard.press("Enter")

        comment = tab.get_by_role("article")
        assert "nndet_env" in await comment.inner_text()
        assert await tab.get_by_label("Log or issue text").input_value() == WIDE_REPORT
        assert 0 <= (await comment.bounding_box())["y"] < 350, "the answer is in view"
        await tab.keyboard.press("Tab")
        assert await comment.locator(":focus").count() == 1, "the keyboard goes on from the answer"
        await comment.get_by_text("Environment read from").press("Enter")
        assert await comment.get_by_role("cell", name="2.1.0").first.is_visible()
        assert await tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
        backgrounds.add(await tab.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
    assert all(url.startswith(site.url) for url in requested)


async def test_set_up_goes_through_github_to_the_install_page(site, tab, github):
    await tab.goto(site.link)
    await tab.get_by_label("Public address").fill(site.url)
    await tab.get_by_label("Organisation").fill("lab")
    await tab.keyboard.press("Enter")
    await tab.get_by_role("button", name="Create it on GitHub").click()
    await tab.wait_for_url(f"{github.server_url}/apps/cuda-triage/installations/new")
    assert await site.get("/readyz") == (200, "ok\n")
