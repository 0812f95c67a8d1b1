"""Run a command in the project's locked environment, setting that up first. Needs only Python 3.11 or later.

python3 scripts/run.py cuda-triage --help
python3 scripts/run.py pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".uv"
BIN = TOOLS / ("Scripts" if os.name == "nt" else "bin")
UV = BIN / ("uv.exe" if os.name == "nt" else "uv")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cuda-triage needs Python 3.11 or later; this is " + sys.version.split()[0])
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not UV.exists():
        print("Setting up, once...", file=sys.stderr)
        venv.create(TOOLS, with_pip=True, clear=True, symlinks=os.name != "nt")
        if subprocess.call([BIN / "python", "-m", "pip", "install", "--quiet", "uv>=0.8"], stdout=sys.stderr):
            sys.exit("could not install uv with pip; see its message above")
    # The interpreter is named so that uv never downloads one.
    command = [str(UV), "run", "--quiet", "--frozen", "--project", str(ROOT), "--python", sys.executable, *sys.argv[1:]]
    os.environ["UV"] = str(UV)
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(UV, command)


if __name__ == "__main__":
    main()
