"""The contrast of colours, and of painted words with whatever lies under them."""

from unittest.mock import patch

import numpy as np
from PySide6.QtGui import QColor, QFont, QImage, QPixmapCache

from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

READABLE = 4.5
_TRACER = 0xFFFD0000
"""Plus a line's number: colours that no theme or picture has."""


def contrast(one, other):
    """The ratio of WCAG 2, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (colour.qcolor if isinstance(colour, Colour) else colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def faint_words(driver):
    """The lines of `art.write` on show that are hard to read. Those under a veil are passed over.

    The window is painted without them, and then with each in a colour that shows where it is.
    """
    lines, write = [], art.write

    def traced(painter, box, text, font, colour, *how, **options):
        lines.append((text, colour))
        sharp, tracer = QFont(font), QColor.fromRgba(_TRACER + len(lines) - 1)
        sharp.setStyleStrategy(QFont.StyleStrategy.NoAntialias)
        write(painter, box, text, sharp, tracer, *how, **options)

    with patch.object(art, "write", lambda *_, **__: None):
        bare = _repainted(driver.window)
    with patch.object(art, "write", traced):
        numbers = _repainted(driver.window) - _TRACER
    _repainted(driver.window)
    found = (numbers >= 0) & (numbers < len(lines)) & (numbers + _TRACER != bare)
    numbers, bare, faults = numbers[found], bare[found], set()
    for number in np.unique(numbers):
        text, colour = lines[number]
        grounds, counts = np.unique(bare[numbers == number], return_counts=True)
        ground = QColor.fromRgba(int(grounds[counts.argmax()]))
        if (ratio := contrast(colour, ground)) < READABLE:
            faults.add(f"faint: {text} ({colour} on {ground.name()}, {ratio:.1f})")
    return sorted(faults)


def _repainted(window):
    QPixmapCache.clear()
    for view in filter(TableView.isVisible, window.findChildren(TableView)):
        scene, pieces = view.table_scene, dict(view.table_scene.pieces)
        scene.fit(view.viewport().size(), view.devicePixelRatioF())
        scene.draw(pieces)
        view.resetCachedContent()
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint32).astype(np.int64)
