"""A bare Debian in a folder, to prove what the program needs of a system."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from product import BUILD
from steps import provide, require, run, say

USER = "player"
_ENTER = """
mount -t proc proc "$0/proc"
mount --rbind /dev "$0/dev"
[ ! -d /tmp/.X11-unix ] || mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
exec chroot "$0" "$@"
"""
_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


class Chroot:
    def __init__(self, root: Path) -> None:
        self.root = root

    def shell(self, line: str, *, user: str = "root", expect: int = 0) -> str:
        """Its mounts and processes are in namespaces of their own, and end when it does."""
        home = "/root" if user == "root" else f"/home/{user}"
        return run(
            *("unshare", "--mount", "--pid", "--kill-child", "sh", "-ec", _ENTER, self.root),
            *("setpriv", "--reuid", user, "--regid", user, "--init-groups"),
            *("env", "-i", "-C", home, f"HOME={home}", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8"),
            *("DEBIAN_FRONTEND=noninteractive", "PIP_CERT=/etc/host.crt", "sh", "-ec", line),
            expect=expect,
        )

    def has(self, program: str) -> bool:
        return bool(self.shell(f"command -v {program} || true"))


@contextmanager
def bare_debian() -> Iterator[Chroot]:
    require(os.geteuid() == 0, "a chroot needs root")
    provide({"debootstrap": "debootstrap", "unshare": "util-linux"})
    kept = BUILD / "debian-12.tar"
    # Not in the checkout, whose path an ordinary user may be unable to follow.
    with TemporaryDirectory(prefix="holdem-chroot-") as scratch:
        root = Path(scratch)
        root.chmod(0o755)
        if kept.exists():
            run("tar", "-xf", kept, "-C", root)
        else:
            say("making a bare Debian 12")
            run("debootstrap", "--variant=minbase", "bookworm", root)
            BUILD.mkdir(exist_ok=True)
            run("tar", "-cf", kept.with_suffix(".part"), "-C", root, ".")
            kept.with_suffix(".part").rename(kept)
        (root / "tmp" / ".X11-unix").mkdir(exist_ok=True)
        # It reaches the network as this machine does.
        shutil.copy("/etc/resolv.conf", root / "etc")
        shutil.copy(_CERTIFICATES, root / "etc" / "host.crt")
        (root / "etc" / "dpkg" / "dpkg.cfg.d" / "quick").write_text("force-unsafe-io\n")
        system = Chroot(root)
        system.shell(f"useradd --create-home {USER}; apt-get update")
        yield system
