"""Shows a move to another table: the old one slides out, and the new one slides in."""

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

_LENGTH = 700  # Milliseconds.


class TableSlide(QWidget):
    """It lies over `view`, so make it just before the view changes. It deletes itself."""

    def __init__(self, view: QWidget, pace: float) -> None:
        super().__init__(view.parentWidget())
        self._view, self._old, self._new = view, view.grab(), QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(view.geometry())
        self._motion = motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        motion.setDuration(round(_LENGTH * pace))
        motion.setEasingCurve(QEasingCurve.Type.InOutCubic)
        motion.valueChanged.connect(self._advance)
        motion.finished.connect(self.deleteLater)
        motion.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = -self._motion.currentValue() * self.width()
        with QPainter(self) as painter:
            painter.drawPixmap(QPointF(left, 0), self._old)
            painter.drawPixmap(QPointF(left + self.width(), 0), self._new)

    def _advance(self, share: float) -> None:
        if share and self._new.isNull():
            self._new = self._view.grab()
        self.update()
