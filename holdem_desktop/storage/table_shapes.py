"""What the rows of each table and index look like on the disk, learnt from a sound database."""

import sqlite3
from typing import Any, NamedTuple

from holdem_desktop.storage.sqlite_trees import Row

ROWID = "rowid"
_TYPES = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}
_ANY_TYPE = (int, float, str, bytes)


class StoredColumn(NamedTuple):
    name: str
    types: tuple[type, ...]
    default: object


class TreeShape(NamedTuple):
    name: str
    table: str
    has_rowids: bool
    """False for an index, and for a table `WITHOUT ROWID`."""
    columns: tuple[StoredColumn, ...]
    """In the order of the disk, without the rowid that begins a table's row."""
    key: str | None
    """The column that is a table's rowid, and so is stored as NULL."""
    fewest: int
    """A row that is older than an added column lacks it."""
    partial: bool
    single_row: bool
    usual_root: int

    def named(self, row: Row) -> dict[str, Any] | None:
        """The row by its columns' names, or None if it cannot be one of this tree's."""
        values = row[self.has_rowids :]
        if not self.fewest <= len(values) <= len(self.columns):
            return None
        named = {}
        for column, value in zip(self.columns, values, strict=False):
            if type(value) not in column.types:
                return None
            named[column.name] = value
        named |= {column.name: column.default for column in self.columns[len(values) :]}
        return named | {self.key: row[0]} if self.key else named


def tree_shapes(database: sqlite3.Connection) -> list[TreeShape]:
    """Each table, followed by its indexes."""
    query = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    tables = database.execute(query).fetchall()
    return [shape for table in tables for shape in _shapes_of(database, *table)]


def _shapes_of(database: sqlite3.Connection, table: str, root: int, sql: str) -> list[TreeShape]:
    has_rowids = "WITHOUT ROWID" not in sql  # not translated
    declared = database.execute(f"PRAGMA table_info({table})").fetchall()
    keys = [(name, kind) for _, name, kind, _, _, in_key in declared if in_key]
    key = keys[0][0] if has_rowids and [kind for _, kind in keys] == ["INTEGER"] else None
    columns, fewest = {}, 1
    for place, name, kind, required, default, _ in declared:
        types = _TYPES.get(kind, _ANY_TYPE) + (() if required else (type(None),))
        value = database.execute(f"SELECT {default or 'NULL'}").fetchone()[0]
        columns[name] = StoredColumn(name, (type(None),) if name == key else types, value)
        fewest = place + 1 if required and default is None else fewest
    rowid = StoredColumn(key or ROWID, (int,), None)

    def stored_in(index: str) -> tuple[StoredColumn, ...]:
        names = (row[2] for row in database.execute(f"PRAGMA index_xinfo({index})"))
        return tuple(rowid if name in (None, key) else columns[name] for name in names)

    stored = tuple(columns.values()) if has_rowids else stored_in(table)
    single_row = "CHECK (id = 1)" in sql  # not translated
    shapes = [TreeShape(table, table, has_rowids, stored, key, fewest, False, single_row, root)]
    for _, index, _, origin, partial in database.execute(f"PRAGMA index_list({table})").fetchall():
        if has_rowids or origin != "pk":  # Otherwise it is the table itself.
            entry = stored_in(index)
            shapes.append(
                TreeShape(index, table, False, entry, None, len(entry), partial, False, 0)
            )
    return shapes
