"""How long to wait before a job that failed is run again."""

import random

FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 3600.0


def back_off(failures: int) -> float:
    """The wait after that many failures. Jitter keeps jobs that failed together from returning together."""
    return min(FIRST_RETRY_SECONDS * 2.0 ** (failures - 1), LONGEST_RETRY_SECONDS) * random.uniform(0.5, 1)
