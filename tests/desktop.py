"""A private X server for the benchmarks, and the time that a program takes to show its window."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager


@contextmanager
def desktop(size="1920x1080"):
    """Gives the environment for a program that is to open its window there."""
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def launch_times(commands, env, runs=45):
    """Median milliseconds until each command prints a line, which it does after its first paint."""

    def launch(command):
        start = time.perf_counter()
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as app:
            assert app.stdout.readline(), command
            taken = time.perf_counter() - start
            app.kill()
        return taken * 1000

    rounds = [[launch(command) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]
