"""Times the packaged app's launch against the installed one's. Build it first: `python3 run.py package`."""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tests.desktop import desktop
from tests.helpers import ROOT

PACKAGED = ROOT / "dist" / "blackjack-qt" / "blackjack-qt"
INSTALLED = Path(sys.executable).with_name("blackjack-qt")
RUNS = 15
TARGET = 1.5


def wait_until(screen, *, painted):
    """No code can be slipped into a bundle, so this watches the middle of the screen, which starts black."""
    middle, deadline = screen.geometry().center(), time.monotonic() + 30
    while painted != bool(
        screen.grabWindow(0, middle.x(), middle.y(), 1, 1).toImage().pixel(0, 0) & 0xFFFFFF
    ):
        assert time.monotonic() < deadline, "the screen did not change"
        time.sleep(0.002)


def launch(program, screen, env):
    wait_until(screen, painted=False)
    start = time.perf_counter()
    with subprocess.Popen([program], env=env) as app:
        try:
            wait_until(screen, painted=True)
            return (time.perf_counter() - start) * 1000
        finally:
            app.kill()


def main():
    if not PACKAGED.exists():
        sys.exit(__doc__)
    compileall.compile_dir(ROOT / "blackjack_qt", quiet=1)
    with desktop() as env, tempfile.TemporaryDirectory() as folder:
        env["XDG_DATA_HOME"] = folder
        watcher = QGuiApplication(["bench", "-platform", "xcb", "-display", env["DISPLAY"]])
        screen = watcher.primaryScreen()
        rounds = [[launch(program, screen, env) for program in (PACKAGED, INSTALLED)] for _ in range(RUNS)]
        watcher.shutdown()  # Before its X server goes.
    packaged, installed = map(statistics.median, zip(*rounds, strict=True))
    ratio = packaged / installed
    print(f"packaged {packaged:.0f} ms, installed {installed:.0f} ms: {ratio:.2f}× (target {TARGET}×)")
    return 0 if ratio <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
