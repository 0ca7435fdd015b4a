"""Every page in each language and theme, at two sizes: the text that is cut off, or too faint."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from holdem_desktop.text.translation import PSEUDO, languages
from holdem_desktop.ui.theme.colours import theme_names


def walk(case):
    look, size, code = case
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tests.ui.sweep", size, folder, code, "--theme", look]
        done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr[-2000:] * bool(done.returncode)


if __name__ == "__main__":
    codes = [code for code in languages() if code != PSEUDO]
    cases = list(product(theme_names(), ("1024x600", "1440x900"), codes))
    with ThreadPoolExecutor(2) as pool:
        for case, faults in zip(cases, pool.map(walk, cases), strict=True):
            print(*case, faults or "all fits", flush=True)
