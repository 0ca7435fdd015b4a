"""The b-trees of an SQLite file, read past any damage.

SQLite stops at the first bad page, and Python does not offer its recovery extension.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from holdem_desktop.storage.sqlite_pages import HEADER_SIZE, PageFile

Row = list[Any]
"""A table's row begins with its rowid. An index's entry ends with it."""
ALL_ROWIDS = range(-(1 << 63), 1 << 63)
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_FREELIST_OFFSET = 32
_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
"""Bytes of a value, by its serial type. From 12 on, the type gives the size of a blob or a text."""
_FLOAT, _ZERO, _ONE = 7, 8, 9
_RUBBISH = (ValueError, IndexError, struct.error)


@dataclass
class Tree:
    has_rowids: bool
    pages: list[tuple[int, range]] = field(default_factory=list)
    """Those that hold rows, each with the rowids that belong there."""
    gaps: list[range] = field(default_factory=list)
    """The rowids that could not be read. Reading the rows may add more."""

    def lacks(self, rowid: int) -> bool:
        return any(rowid in gap for gap in self.gaps)


class TreeReader:
    def __init__(self, file: PageFile) -> None:
        self._file = file
        self._claimed = self._free_pages()

    def claim(self, root: int, *, has_rowids: bool) -> Tree:
        """The tree under `root`. No page is given to two trees."""
        tree, waiting = Tree(has_rowids), [(root, ALL_ROWIDS)]
        while waiting:
            number, rowids = waiting.pop()
            try:
                waiting += reversed(self._visit(tree, number, rowids))
            except _RUBBISH:
                tree.gaps.append(rowids)
        return tree

    def peek(self, root: int, *, has_rowids: bool) -> Tree:
        """As `claim`, but its pages stay free for another tree."""
        before = self._claimed.copy()
        tree = self.claim(root, has_rowids=has_rowids)
        self._claimed = before
        return tree

    def strays(self) -> Iterator[Tree]:
        """Each page of rows that is neither free nor in a tree, as a tree of its own."""
        for number in range(1, self._file.count + 1):
            if number not in self._claimed:
                kind = self._file.page(number)[HEADER_SIZE if number == 1 else 0]
                if kind in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
                    yield Tree(kind == _TABLE_LEAF, [(number, ALL_ROWIDS)])

    def rows(self, tree: Tree) -> Iterator[Row]:
        for number, rowids in tree.pages:
            page, whole = self._file.page(number), True
            try:
                kind, cells, _ = _layout(page, number)
            except _RUBBISH:
                tree.gaps.append(rowids)
                continue
            for start in cells:
                try:
                    yield self._row(page, kind, start, rowids)
                except _RUBBISH:
                    whole = False
            if not whole:
                tree.gaps.append(rowids)

    def _visit(self, tree: Tree, number: int, rowids: range) -> list[tuple[int, range]]:
        """The page's children."""
        page = self._file.page(number)
        kind, cells, last_child = _layout(page, number)
        if number in self._claimed or (kind in (_TABLE_BRANCH, _TABLE_LEAF)) != tree.has_rowids:
            raise ValueError(number)
        children, low = [], rowids.start
        if kind in (_TABLE_BRANCH, _INDEX_BRANCH):
            for start in cells:
                high = _varint(page, start + 4)[0] + 1 if tree.has_rowids else rowids.stop
                if high - 1 not in range(low, rowids.stop):
                    raise ValueError(number)
                children.append((int.from_bytes(page[start : start + 4]), range(low, high)))
                low = high if tree.has_rowids else low
            children.append((last_child, range(low, rowids.stop)))
        self._claimed.add(number)
        if kind != _TABLE_BRANCH:
            tree.pages.append((number, rowids))
        return children

    def _row(self, page: bytes, kind: int, start: int, rowids: range) -> Row:
        size, start = _varint(page, start + 4 * (kind == _INDEX_BRANCH))
        if kind != _TABLE_LEAF:
            return _values(self._payload(page, start, size, (len(page) - 12) * 64 // 255 - 23))
        rowid, start = _varint(page, start)
        if rowid not in rowids:
            raise ValueError(rowid)
        return [rowid, *_values(self._payload(page, start, size, len(page) - 35))]

    def _payload(self, page: bytes, start: int, size: int, most_here: int) -> bytes:
        if size <= most_here:
            return page[start : start + size]
        least, room = (len(page) - 12) * 32 // 255 - 23, len(page) - 4
        here = least + (size - least) % room
        here = here if here <= most_here else least
        parts, link = [page[start : start + here]], page[start + here : start + here + 4]
        seen = {0}
        for _ in range(here, size, room):
            if (number := int.from_bytes(link)) in seen:
                raise ValueError(number)
            seen.add(number)
            overflow = self._file.page(number)
            link = overflow[:4]
            parts.append(overflow[4:])
        return b"".join(parts)[:size]

    def _free_pages(self) -> set[int]:
        """They may still hold rows that were deleted."""
        free: set[int] = set()
        trunk = self._file.header_field(_FREELIST_OFFSET)
        while trunk and trunk not in free:
            page = self._file.page(trunk)
            following, count, *leaves = struct.unpack(f">{len(page) // 4}I", page)
            if count > len(leaves):
                break
            free |= {trunk, *leaves[:count]}
            trunk = following
        return free


def _layout(page: bytes, number: int) -> tuple[int, list[int], int]:
    """The page's kind, where each cell starts, and a branch's last child."""
    start = HEADER_SIZE if number == 1 else 0
    kind, _, count, _, _, last_child = struct.unpack_from(">BHHHBI", page, start)
    if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
        raise ValueError(kind)
    start += 12 if kind in (_INDEX_BRANCH, _TABLE_BRANCH) else 8
    return kind, list(struct.unpack_from(f">{count}H", page, start)), last_child


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    return value << 8 | data[start + 8], start + 9


def _values(record: bytes) -> Row:
    header_size, at = _varint(record, 0)
    values: Row = []
    start = header_size
    while at < header_size:
        kind, at = _varint(record, at)
        end = start + (_SIZES[kind] if kind < 12 else (kind - 12) // 2)
        values.append(_value(kind, record[start:end]))
        start = end
    if start != len(record) or not values:
        raise ValueError(start)
    return values


def _value(kind: int, data: bytes) -> object:
    if kind >= 12:
        if kind % 2 and b"\0" in data:  # No text is stored with one, so part of it was zeroed.
            raise ValueError(kind)
        return data.decode() if kind % 2 else data
    if kind == _FLOAT:
        return struct.unpack(">d", data)[0]
    if kind in (_ZERO, _ONE):
        return kind - _ZERO
    return int.from_bytes(data, signed=True) if kind else None
