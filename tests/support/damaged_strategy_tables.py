"""Strategy tables that have come to harm."""

import shutil

from holdem_desktop.players.search import realisation, situation, tables

HARMS = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "one byte changed": lambda path: path.write_bytes(_flipped(path.read_bytes())),
    "text": lambda path: path.write_text("version https://git-lfs.github.com/spec/v1\n"),
}


def _flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


def forget_everything():
    for module in (realisation, situation, tables):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def harm_table(monkeypatch, folder, name, harm):
    real = tables.table_path
    shutil.copy(real(name), folder)
    HARMS[harm](folder / f"{name}.npz")
    monkeypatch.setattr(
        tables, "table_path", lambda n: folder / f"{n}.npz" if n == name else real(n)
    )
    forget_everything()
