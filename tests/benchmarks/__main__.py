"""python3 build.py bench [--quick] [launch] [odds] [taps] [charts] [backups] [commands]

After taps, `small` or `large` picks one party, and other words pick actions by name.
"""

import os
import platform
import sys
import time
from importlib import import_module

PARTS = ("launch", "odds", "taps", "charts", "backups", "commands")

given = [word for word in sys.argv[1:] if word != "--quick"]
quick = "--quick" in sys.argv
wanted = [word for word in given if word in PARTS]
words = [word for word in given if word not in PARTS]
if any(word.startswith("-") for word in words) or (words and "taps" not in wanted):
    sys.exit(__doc__)
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for part in wanted or PARTS:
    start, main = time.monotonic(), import_module(f"tests.benchmarks.{part}").main
    main(quick, words) if part == "taps" else main(quick)
    print(f"\n({part} took {time.monotonic() - start:.0f} s)", flush=True)
