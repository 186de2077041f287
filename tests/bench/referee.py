"""Times 5,000 written rounds through the real command, from its start to its exit."""

import json
import subprocess
import sys
import time
from itertools import cycle, islice

from tests.helpers import ROUNDS

COUNT = 5000
TARGET_S = 10


def measure(name, samples):
    lines = list(islice(cycle(samples), COUNT))
    text = "\n".join(map(json.dumps, lines)).encode()
    start = time.perf_counter()
    command = [sys.executable, "-m", "blackjack_qt", "referee", "-"]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True)
    seconds = time.perf_counter() - start
    expected = [{"id": line["id"], **line["expect"]} for line in lines]
    assert [json.loads(line) for line in done.stdout.splitlines()] == expected
    print(f"{COUNT} rounds, {name}: {seconds:.2f} s")
    return seconds


def main():
    seconds = measure("the legal samples in turn", [r for r in ROUNDS.values() if r["expect"] != "error"])
    print(f"target: under {TARGET_S} s")
    measure("all of them crowded-table", [ROUNDS["crowded-table"]])
    return 0 if seconds < TARGET_S else 1


if __name__ == "__main__":
    sys.exit(main())
