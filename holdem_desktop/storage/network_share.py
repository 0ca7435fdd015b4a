"""Whether a folder is on another machine, where SQLite's write-ahead log does not work."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

_REMOTE_KINDS = {"nfs", "nfs4", "cifs", "smb3", "smbfs", "afs", "9p", "ceph", "vboxsf", "davfs"}
_REMOTE_KINDS |= {"fuse.sshfs", "fuse.rclone", "fuse.gvfsd-fuse", "fuse.glusterfs", "lustre"}
_MOUNTS = Path("/proc/self/mounts")
_DRIVE_REMOTE = 4


@cache
def is_on_share(folder: Path) -> bool:
    """Always false on macOS, where SQLite finds it out and declines the log by itself."""
    folder = Path(os.path.realpath(folder))
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _DRIVE_REMOTE)
    kinds = {}
    with suppress(OSError):
        for line in _MOUNTS.read_bytes().splitlines():
            _, place, kind, *_ = line.split(b" ")
            unescaped = place.decode("unicode_escape").encode("latin-1")  # A space is `\040`.
            kinds[os.fsdecode(unescaped)] = kind.decode()
    mounted = (kinds[str(place)] for place in (folder, *folder.parents) if str(place) in kinds)
    return next(mounted, "") in _REMOTE_KINDS
