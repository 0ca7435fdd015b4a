"""The README's commands, from a fresh clone, on a Debian that has only Python and git."""

import re

from chroot import USER, Chroot, bare_debian
from product import ROOT
from steps import require, run, say


def check() -> None:
    with bare_debian() as system:
        _prepare(system)
        system.shell("git clone /tmp/game.bundle game", user=USER)
        for _ in ("libraries", "venv"):
            said = system.shell("cd game; python3 run.py --self-test 2>&1 || true", user=USER)
            if advice := re.search(r"^  (sudo .*)$", said, re.MULTILINE):
                say(f"an ordinary user is told: {advice[1]}")
                system.shell(advice[1].replace("sudo ", ""))
        say(system.shell("cd game; python3 run.py --self-test", user=USER).splitlines()[-1])
    with bare_debian() as system:
        _prepare(system)
        system.shell("git clone /tmp/game.bundle game")
        for command in ("test", "--self-test", "package freeze"):
            said = system.shell(f"cd game; python3 run.py {command}")
            say(f"as root, run.py {command}: {said.splitlines()[-1].strip('= ')}")


def _prepare(system: Chroot) -> None:
    system.shell("apt-get install -y --no-install-recommends python3 git")
    require(not system.has("pip3"), "the system is not bare")
    run("git", "bundle", "create", system.root / "tmp" / "game.bundle", "HEAD", cwd=ROOT)
