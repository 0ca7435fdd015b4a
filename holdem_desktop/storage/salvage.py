"""Every row that a damaged database still holds, whatever its tables are."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from holdem_desktop.storage.schema import VERSION, NewerDatabase, template
from holdem_desktop.storage.sqlite_pages import PageFile
from holdem_desktop.storage.sqlite_trees import ALL_ROWIDS, Row, Tree, TreeReader
from holdem_desktop.storage.table_shapes import TreeShape, tree_shapes

_VERSION_OFFSET = 60
_FIRST_RELEASED = 6
_SCHEMA_ROW = (int, str, str, str, int)
"""How a row of `sqlite_master` begins: its rowid, type, name, table and root page."""
_COPIES = {"spare_records"}
"""Their pages could not be told from those of the table that they copy."""


class Salvage:
    """Raises `NewerDatabase` for a file whose tables it cannot know."""

    def __init__(self, file: PageFile) -> None:
        self._reader = TreeReader(file)
        schema = self._schema_rows()
        self.version = file.header_field(_VERSION_OFFSET) or self._likeliest_version(schema)
        if self.version > VERSION:
            raise NewerDatabase
        with closing(template(self.version)) as database:
            self.shapes = {shape.name: shape for shape in tree_shapes(database)}
        roots = {row[2]: row[4] for row in schema}
        self._trees = {
            name: self._reader.claim(roots[name], has_rowids=shape.has_rowids)
            for name, shape in self.shapes.items()
            if name in roots
        }
        for name, shape in self.shapes.items():
            if name not in roots:
                self._trees[name] = self._at_usual_root(shape)
        self._adopt_strays()

    @property
    def tables(self) -> list[str]:
        return [name for name, shape in self.shapes.items() if name == shape.table]

    def indexes(self, table: str) -> list[TreeShape]:
        return [shape for shape in self.shapes.values() if shape.table == table != shape.name]

    def rows(self, name: str) -> Iterator[dict[str, Any]]:
        """Of a table or an index."""
        shape, tree = self.shapes[name], self._trees[name]
        for row in self._reader.rows(tree):
            if (named := shape.named(row)) is not None:
                yield named
            else:
                tree.gaps.append(range(row[0], row[0] + 1) if shape.has_rowids else ALL_ROWIDS)

    def is_whole(self, name: str) -> bool:
        """Ask after reading its rows."""
        return name in self._trees and not self._trees[name].gaps

    def may_lack(self, table: str, rowid: int) -> bool:
        return self._trees[table].lacks(rowid)

    def _schema_rows(self) -> list[Row]:
        def is_schema(row: Row) -> bool:
            shaped = len(row) == 6 and tuple(map(type, row[:5])) == _SCHEMA_ROW
            return shaped and row[1] in ("table", "index", "trigger")

        tree = self._reader.claim(1, has_rowids=True)
        rows = list(self._reader.rows(tree))
        for stray in self._reader.strays() if tree.gaps else ():
            if is_schema(next(self._reader.rows(stray), [])):
                rows[:0] = self._reader.rows(stray)  # It may be stale, so the tree's rows win.
        return list(filter(is_schema, rows))

    def _likeliest_version(self, schema: list[Row]) -> int:
        """The first that has the most of what is left of the schema, and room for every row."""
        found = {(row[2], row[5]) for row in schema}
        strays = () if found else self._reader.strays()
        firsts = (next(self._reader.rows(stray), []) for stray in strays)
        widest = max(map(len, firsts), default=0) - 1
        scores = {}
        for version in range(_FIRST_RELEASED, VERSION + 1):
            with closing(template(version)) as database:
                known = set(database.execute("SELECT name, sql FROM sqlite_master"))
                room = max(len(shape.columns) for shape in tree_shapes(database))
            scores[version] = (len(found & known), room >= widest)
        if {name for name, _ in found} > {name for name, _ in known}:
            raise NewerDatabase
        return max(scores, key=scores.__getitem__)

    def _at_usual_root(self, shape: TreeShape) -> Tree:
        """For a tree whose line of the schema is lost. Every file is laid out alike at first."""
        tree = self._reader.peek(shape.usual_root, has_rowids=shape.has_rowids)
        first = next(self._reader.rows(tree), None)
        if first and shape.named(first) is None:
            return Tree(shape.has_rowids, gaps=[ALL_ROWIDS])
        return self._reader.claim(shape.usual_root, has_rowids=shape.has_rowids)

    def _adopt_strays(self) -> None:
        """Gives each page that has lost its parent to the one table that lacks such rows."""
        wanting = [
            (shape, self._trees[name])
            for name in self.tables
            if self._trees[name].gaps
            and not ((shape := self.shapes[name]).single_row or name in _COPIES)
        ]
        for stray in self._reader.strays() if wanting else ():
            rows = list(self._reader.rows(stray))
            homes = [
                tree
                for shape, tree in wanting
                if shape.has_rowids == stray.has_rowids
                and all(shape.named(row) for row in rows)
                and (not shape.has_rowids or all(tree.lacks(row[0]) for row in rows))
            ]
            if rows and len(homes) == 1:
                homes[0].pages += stray.pages
