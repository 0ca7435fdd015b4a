"""Runs this folder's tests under the address and undefined-behaviour sanitizers, on Linux.

`python -m tests.kernel.sanitize [PYTEST ARGS]`. It needs GCC: Zig ships no address sanitizer.
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
BUILD = runpy.run_path(str(HERE.parents[1] / "packaging" / "build_kernel.py"))
CHECKS = ("-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all")


def main(arguments):
    if not shutil.which("gcc"):
        return "the sanitizers need GCC"
    variants = {"baseline": ()}
    if platform.machine() == "x86_64":
        variants["avx2"] = ("-march=x86-64-v3",)
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        for variant, processor in variants.items():
            options = ("-O1", "-g", "-shared", "-fPIC", *processor, *CHECKS, *BUILD["LANGUAGE"])
            file = Path(folder, f"kernel-{variant}.so")
            subprocess.check_call(["gcc", *options, *BUILD["sources"](), "-lm", "-o", file])
        environment = os.environ | {
            "HOLDEM_TEST_KERNEL": folder,
            "LD_PRELOAD": runtime,
            "ASAN_OPTIONS": "detect_leaks=0",  # Python frees little when it exits.
        }
        # A sanitizer ends the process, so a report that pytest had captured would be lost.
        pytest = (sys.executable, "-m", "pytest", "-q", "--capture=sys")
        return subprocess.call([*pytest, HERE, *arguments], env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
