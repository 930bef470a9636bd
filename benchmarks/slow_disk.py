"""Run a Python program as if each disk sync took longer, as on a cheap server.

    python benchmarks/slow_disk.py 5 benchmarks/floor.py
    python benchmarks/slow_disk.py 5 "$(which vk)"

With WAL and synchronous=FULL, SQLite syncs once for each transaction that wrote. So each of those is held up
by that many milliseconds, in the thread that commits it, however the commit was asked for. A checkpoint's
own syncs, one pair in a thousand pages, are not slowed.
"""

import runpy
import sqlite3
import sys
import time
from functools import partial
from pathlib import Path

COMMITS = ("COMMIT", "END")
WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE")


class SlowConnection(sqlite3.Connection):
    def __init__(self, *args, delay, **kwargs):
        super().__init__(*args, **kwargs)
        self._delay, self._changes_synced = delay, 0
        self.set_trace_callback(self._before_statement)

    def _before_statement(self, sql):
        verb = sql[:40].lstrip().upper()
        if not self.in_transaction:
            self._changes_synced = self.total_changes
            if verb.startswith(WRITES):  # It commits by itself.
                time.sleep(self._delay)
        elif verb.startswith(COMMITS) and self.total_changes > self._changes_synced:
            time.sleep(self._delay)


def main():
    milliseconds, program = sys.argv[1:3]
    slow = partial(SlowConnection, delay=float(milliseconds) / 1000)
    sqlite3.connect = partial(sqlite3.connect, factory=slow)
    sys.argv = sys.argv[2:]
    sys.path[0] = str(Path(program).resolve().parent)
    runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    main()
