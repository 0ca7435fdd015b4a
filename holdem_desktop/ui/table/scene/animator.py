"""Plays a set of moves on one clock."""

from PySide6.QtCore import QAbstractAnimation, QEasingCurve

from holdem_desktop.ui.table.scene.choreography import Move, Path
from holdem_desktop.ui.table.scene.scene import TableScene

_ARRIVING = QEasingCurve(QEasingCurve.Type.OutCubic)
_TURNING = QEasingCurve(QEasingCurve.Type.InOutSine)


class Animator(QAbstractAnimation):
    """`finished` comes only if the moves run to their end; `stop` leaves them where they are."""

    def __init__(self, table_scene: TableScene) -> None:
        super().__init__(table_scene)
        self._scene = table_scene
        self._moves: list[Move] = []
        self._pace = 1.0
        self._length = 0

    def play(self, moves: list[Move], pace: float) -> None:
        self.stop()
        self._moves, self._pace = sorted(moves, key=lambda move: move.start), pace
        self._scene.prepare({piece.sprite for move in moves for piece in (move.first, move.last)})
        self._length = round(max((move.end for move in moves), default=0) * pace)
        self.start()

    def duration(self) -> int:
        return self._length

    def updateCurrentTime(self, currentTime: int) -> None:
        now, unfinished = currentTime / self._pace, []
        for move in self._moves:
            if now >= move.end:
                self._scene.put(move.key, move.last)
                continue
            unfinished.append(move)
            if now >= move.start:
                curve = _ARRIVING if move.path is Path.STRAIGHT else _TURNING
                progress = curve.valueForProgress((now - move.start) / move.duration)
                self._scene.put(move.key, *move.pose(progress))
        self._moves = unfinished
