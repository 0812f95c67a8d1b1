"""Optional checks against two outside descriptions of GitHub. They run once their npm packages are installed."""

from pathlib import Path

import pytest

INSTALL = "npm install --ignore-scripts --no-package-lock --prefix tests/contract"


@pytest.fixture(scope="session")
def node_modules():
    folder = Path(__file__).parent / "node_modules"
    if not folder.is_dir():
        pytest.skip(f"optional; to run it: {INSTALL}")
    return folder
