import asyncio
import logging
import signal
import sys

import click

from bot.diagnosis import preload
from bot.server.application import create_application, listening
from bot.server.logs import start_logging
from bot.server.pages import add_pages
from bot.server.service import open_service
from bot.settings import Settings, environment_with_file, load_settings

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

# While a log is being diagnosed, the event loop waits this long for the interpreter after each system call.
_THREAD_SWITCH_SECONDS = 0.0005

log = logging.getLogger(__name__)


@click.command()
def serve() -> None:
    """Run the GitHub App.

    Settings come from the environment and from .env: APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, WEBHOOK_SECRET, HOST,
    PORT, DATABASE_URL and the others in docs/operating.md. Without credentials it prints a link that registers
    the App.
    """
    settings = load_settings(environment_with_file())
    preload()  # A bad bundled rule stops start-up, not the first job.
    start_logging(settings.log_level)
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop = _stop_signal()
    async with open_service(settings) as service:
        application = create_application(service)
        set_up = add_pages(application, service)
        async with listening(application, settings.host, settings.port) as url:
            if settings.credentials:
                service.go_live(settings.credentials)
            else:
                log.warning("no credentials: webhooks are refused")
                click.echo(set_up.invitation(url))  # Not logged, since the link is a secret.
            log.info("listening", extra={"url": url})
            await stop.wait()
            log.info("draining")
    log.info("stopped")


def _stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
