import asyncio
import inspect


async def until(condition, seconds=60):
    """The first true value of `condition`, which may be async. The deadline only ends a test that has failed."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.02)
