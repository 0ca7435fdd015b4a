"""The README's commands, from a fresh clone, on a Debian that has only Python and git."""

from chroot import USER, Chroot, bare_debian
from product import ROOT
from steps import require, run, say


def check() -> None:
    with bare_debian() as system:
        _prepare(system)
        system.shell("git clone /tmp/game.bundle game", user=USER)
        said = system.shell("cd game; python3 run.py test", user=USER, expect=1)
        advice = said.splitlines()[-1].strip()
        require(advice.startswith("sudo apt-get"), f"an ordinary user is told only: {said}")
        say(f"an ordinary user is told: {advice}")
        system.shell(advice.replace("sudo ", ""))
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
