"""The tab of Settings for the theme, the felt and the cards, with a preview."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.cards import Card, parse_cards
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.choices import Segments, Toggle
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import STRETCH, column, headed, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, colours, theme
from holdem_desktop.ui.theme.colours import Colour

THEMES = {
    colours.DARK: Message("Dark", "theme"),
    colours.LIGHT: Message("Light", "theme"),
    colours.HIGH_CONTRAST: Message("High contrast"),
}
FELTS = {
    "green": Message("Green", "felt"),
    "blue": Message("Blue", "felt"),
    "grey": Message("Grey", "felt"),
    "red": Message("Red", "felt"),
}
BACKS = {
    "classic": Message("Classic", "card back"),
    "stars": Message("Stars", "card back"),
    "sun": Message("Sun", "card back"),
    "waves": Message("Waves", "card back"),
}
_PaintSample = Callable[[QPainter, str, QRectF], None]


def _titles(names: list[str], known: Mapping[str, Message]) -> dict[str, str]:
    """A file that has no title goes by its name."""
    return {name: tr(known[name]) if name in known else name for name in names}


class SwatchButton(Button):
    """A sample with its name under it, and a tick when chosen."""

    def __init__(self, name: str, paint: Callable[[QPainter, QRectF], None], size: QSize) -> None:
        super().__init__(name)
        self._paint, self._size = paint, size
        self.make_lit(Lit.CHOICE)
        self.setStyleSheet("min-height: 0; padding: 0")

    def sizeHint(self) -> QSize:
        return QSize(70, self._size.height() + 36) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        size = self._size * scale
        sample = QRectF((self.width() - size.width()) // 2, round(8 * scale), 0, 0)
        sample.setSize(size.toSizeF())
        chosen = self.isChecked()
        with art.smooth(QPainter(self)) as painter:
            fill = Colour.RAISED if chosen or self.underMouse() else None
            edge = Colour.TEXT if self.hasFocus() else Colour.ACCENT if chosen else None
            art.rounded(painter, whole, 8 * scale, fill, edge, 1 + self.hasFocus())
            self._paint(painter, sample)
            if chosen:
                tick = QRectF(whole.right() - 21 * scale, 4 * scale, 18 * scale, 18 * scale)
                art.rounded(painter, tick, 9 * scale, Colour.GOLD)
                art.draw(painter, "icons/tick", tick, Colour.INK)
            name = QRectF(whole.left(), sample.bottom() + 2 * scale, whole.width(), 22 * scale)
            ink = Colour.TEXT if chosen else Colour.QUIET
            art.write(painter, name, self.text(), theme.font(14 * scale, 600), ink)


class Swatches(Segments[str]):
    """One of a few looks, each shown by a sample of `size`."""

    def __init__(
        self, name: str, labels: Mapping[str, str], value: str, paint: _PaintSample, size: QSize
    ) -> None:
        self._paint, self._size = paint, size
        super().__init__(name, labels, value)

    def _button(self, name: str, value: str, text: str) -> Button:
        button = SwatchButton(
            text, lambda painter, box: self._paint(painter, value, box), self._size
        )
        button.clicked.connect(lambda: self.choose(value))
        button.setAccessibleName(f"{name}: {text}")
        return button


class LookTab(QWidget):
    def __init__(self, settings: SettingsModel, four_colours: Toggle) -> None:
        super().__init__()
        self._settings, values = settings, settings.values
        self.theme = Segments(tr("Theme"), _titles(colours.theme_names(), THEMES), values.theme)
        felts, backs = _titles(colours.felt_names(), FELTS), _titles(colours.back_names(), BACKS)
        self.felt = Swatches(tr("Felt"), felts, values.felt, _paint_felt, QSize(54, 34))
        self.back = Swatches(tr("Card back"), backs, values.card_back, art.draw_back, QSize(45, 63))
        self.theme.changed.connect(lambda: settings.update(theme=self.theme.value))
        self.felt.changed.connect(lambda: settings.update(felt=self.felt.value))
        self.back.changed.connect(lambda: settings.update(card_back=self.back.value))
        self.preview = Drawing(320, 356, self._paint_preview)
        self.preview.setAccessibleName(tr("A preview of the table"))
        settings.changed.connect(self.preview.update)
        choices = (
            headed(each.accessibleName(), each) for each in (self.theme, self.felt, self.back)
        )
        controls = column(*choices, row(four_colours, STRETCH), STRETCH, gap=14)
        self.setLayout(row(controls, column(self.preview, STRETCH), gap=22))

    def _paint_preview(self, painter: QPainter, box: QRectF) -> None:
        art.rounded(painter, box.adjusted(1, 1, -1, -1), 12, Colour.GROUND, Colour.LINE)
        table = box.adjusted(14, 40, -14, -28)
        art.rounded(painter, table, 124, Colour.RAIL, Colour.RAIL_EDGE, 1.5)
        felt = table.adjusted(13, 13, -13, -13)
        art.oval_light(painter, felt, Colour.FELT, Colour.FELT_EDGE, 111, reach=1.2)
        art.rounded(painter, felt, 111, None, Colour.FELT_SHADE, 2.5)
        lay = partial(_lay_card, painter, four_colours=self._settings.values.four_colours)
        for x, tilt in ((141, -7), (179, 7)):
            lay(None, x, 66, 58, tilt)
        art.draw_chips(painter, 500, 4, QRectF(108, 136, 32, 23))
        tag = QRectF(148, 128, 62, 26)
        art.rounded(painter, tag, 13, Colour.FELT_SHADE)
        art.write(painter, tag, format_money(Decimal(20)), theme.font(16, 600), Colour.ON_FELT)
        fan = zip(parse_cards("Jc Qd Kh"), (-1, 0, 1), strict=True)
        for card, side in fan:
            lay(card, 160 + 72 * side, 226 + 5 * abs(side), 72, 7 * side)


def _lay_card(
    painter: QPainter,
    card: Card | None,
    x: int,
    y: int,
    width: int,
    tilt: int,
    *,
    four_colours: bool,
) -> None:
    box = QRectF(-width / 2, -width * art.CARD_ASPECT / 2, width, width * art.CARD_ASPECT)
    painter.save()
    painter.translate(x, y)
    painter.rotate(tilt)
    art.shadow(painter, box, width / 10, 4)
    art.draw_card(painter, card, box, four_colours=four_colours)
    painter.restore()


def _paint_felt(painter: QPainter, name: str, box: QRectF) -> None:
    cloth = QColor(colours.load_theme(colours.current_theme().name, name).colours["felt"])
    art.rounded(painter, box, box.height() / 2, cloth, Colour.RAIL, box.height() / 10)
