"""Random clicks, keys, resizes and page changes through the real window: `monkey [EVENTS]`.

It runs the suite's own monkey, 500 events a seed, so an exception, a Qt warning, a stuck table or
a lost chip fails that seed.
"""

import os
import subprocess
import sys

EVENTS_A_SEED = 500

if __name__ == "__main__":
    seeds = -(-(int(sys.argv[1]) if sys.argv[1:] else 100_000) // EVENTS_A_SEED)
    print(f"{seeds * EVENTS_A_SEED:,} events, in {seeds} runs", flush=True)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/ui/test_monkey.py"]
    sys.exit(subprocess.call(command, env=os.environ | {"HOLDEM_TEST_MONKEYS": str(seeds)}))
