#!/usr/bin/env python3
"""Runs Hold'em Desktop from this checkout, making its environment in .venv on first use.

python run.py [ARGS]            start the game; --help lists its flags
python run.py test [ARGS]       run the tests; no display is needed
python run.py holdem [ARGS]     the command-line tools
python run.py lint              ruff, mypy, import-linter and the C compiler's warnings
python run.py kernel            compile the C kernel again
python run.py benchmark NAME    one of tests/benchmarks/
python run.py messages FILE     write the template for translators; --help lists the rest
python run.py package [WHAT]    this system's installers, into dist/; --help lists the rest
"""

from __future__ import annotations

import hashlib
import importlib.util
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
STAMP = ENVIRONMENT / "installed.json"
BUILD_KERNEL = str(ROOT / "packaging" / "build_kernel.py")
CATALOGUES = str(ROOT / "packaging" / "catalogues.py")
OLDEST_PYTHON = (3, 11)


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def fail(text: str) -> NoReturn:
    say(text)
    sys.exit(1)


def succeeds(command: list[str]) -> bool:
    """Set-up talks on standard error: standard output belongs to what is being run."""
    return subprocess.call(command, stdout=sys.stderr, cwd=ROOT) == 0


def as_root(commands: list[list[str]]) -> bool:
    """Run these as root, through sudo if the user agrees. False if they were not run."""
    from holdem_desktop.system_libraries import as_typed

    if not commands:
        return False
    if os.geteuid() != 0:
        if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")):
            return False
        say(f"some system packages are missing. Run this now? [y/N]\n  {as_typed(commands)}")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            return False
        commands = [["sudo", *command] for command in commands]
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    # Refreshing the package lists may fail in part and still be enough.
    return [succeeds(command) for command in commands][-1]


def venv_package() -> list[str]:
    """Debian's Python comes without its venv module."""
    if importlib.util.find_spec("ensurepip") or not shutil.which("apt-get"):
        return []
    return [f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"]


def provide_libraries(*, window: bool) -> None:
    from holdem_desktop import system_libraries as libraries

    needed = libraries.needed(libraries.display_platform() if window else None)
    absent = libraries.missing(needed)
    # Sound is worth one offer, on first use, but not a question at every start.
    wanted = absent + libraries.missing(libraries.SOUND) * bool(absent or not STAMP.exists())
    also = venv_package()
    if wanted and not as_root(libraries.install_commands(wanted, *also)) and not absent:
        say(f"the game will be silent. {libraries.advice(wanted)}")
    if libraries.missing(needed):
        fail(libraries.advice(libraries.missing(needed + libraries.SOUND), *also))


def make_environment() -> None:
    from holdem_desktop.system_libraries import apt_commands, as_typed

    if packages := venv_package():
        commands = apt_commands(packages)
        if not as_root(commands):
            fail(f"this Python lacks its venv module. Install it with:\n  {as_typed(commands)}")
    say(f"making an environment in {ENVIRONMENT}")
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        fail("the environment could not be made; the cause is above")


def kernel_is_current() -> bool:
    kernel = runpy.run_path(BUILD_KERNEL)
    try:
        return bool(kernel["is_current"]())
    except kernel["BuildError"] as error:
        fail(str(error))


def provide_packages(*extras: str) -> None:
    """Install again only if the checkout has moved, or its dependencies or C have changed."""
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        stamp = {}
    if stamp.get("root") != str(ROOT) or not Path(PYTHON).exists():
        make_environment()
        stamp = {}
    if stamp.get("project") == project and set(extras) <= set(stamp["extras"]):
        if kernel_is_current():
            return
        if "kernel" in stamp["extras"]:  # The compiler is here, so pip need not fetch it.
            say("compiling the kernel")
            if not succeeds([PYTHON, BUILD_KERNEL]):
                fail("the kernel could not be compiled; the cause is above")
            return
    every = sorted({*extras, *stamp.get("extras", ())})
    say("installing what the game needs; this takes a minute or two, once")
    target = f".[{','.join(every)}]" if every else "."
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if not succeeds([*pip, "--editable", target]):
        fail("pip could not install the packages; the cause is above. This step needs the network")
    done = {"root": str(ROOT), "project": project, "extras": every}
    STAMP.write_text(json.dumps(done), encoding="utf-8")


def become(*arguments: str) -> NoReturn:
    if runpy.run_path(CATALOGUES)["stale"]() and not succeeds([PYTHON, CATALOGUES]):
        fail("a translation could not be compiled; the cause is above")
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    sys.exit(subprocess.call([PYTHON, *arguments]))


def lint() -> NoReturn:
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    codes = [subprocess.call([str(SCRIPTS / tool), *rest], cwd=ROOT) for tool, *rest in checks]
    codes.append(subprocess.call([PYTHON, BUILD_KERNEL, "--check"]))
    sys.exit(max(codes, key=abs))


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        fail(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}")
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if command == "holdem":
        provide_packages()
        become("-m", "holdem_desktop.cli", *rest)
    if command == "lint":
        provide_packages("lint", "kernel")
        lint()
    if command == "kernel":
        provide_packages("kernel")
        become(BUILD_KERNEL, *rest)
    if command == "messages":
        provide_packages()
        become(str(ROOT / "packaging" / "messages.py"), *rest)
    if command == "test":
        provide_libraries(window=False)
        provide_packages("test")
        os.chdir(ROOT)
        # The longest tests come last, and would otherwise queue behind each other on one core.
        workers = ("--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal")
        become("-m", "pytest", *workers, *rest)
    if command == "package":
        provide_libraries(window=False)
        provide_packages("package", "kernel")
        become(str(ROOT / "packaging" / "package.py"), *rest)
    if command == "benchmark":
        names = sorted(file.stem for file in (ROOT / "tests" / "benchmarks").glob("[a-z]*.py"))
        if not rest or rest[0] not in names:
            fail(f"name a benchmark: {', '.join(names)}")
        provide_libraries(window=True)
        provide_packages("benchmark", "test")
        os.chdir(ROOT)
        become("-m", "tests.benchmarks", *rest)
    if command in ("-h", "--help"):
        print(__doc__, flush=True)
    provide_libraries(window=True)
    provide_packages()
    become("-m", "holdem_desktop", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
