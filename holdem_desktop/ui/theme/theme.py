"""Every colour, the type, and the style sheet. Sizes are pixels in a 1440 by 900 window."""

import re

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication, QWidget

GROUND = "#0f1419"
PANEL = "#171e26"
RAISED = "#222c37"
LINE = "#2f3b48"
TEXT = "#eef2f5"
QUIET = "#9fadba"
ACCENT = "#f0c05a"
INK = "#1b1f27"
GO = "#237a57"
GAIN = "#5fd3a0"
LOSS = "#ff8f8f"
WAGER = "#9c5a14"
ALL_IN = "#b3303f"
PICK = "#6cb2ff"
GLOW = "#1c2630"
FELT = ("#237a5e", "#11473a")
FELT_SHADE = "#0e2c25"
RAIL = ("#503d34", "#2a201c")
RAIL_EDGE = "#65503f"
PAPER = "#fbfaf6"
TWO_COLOURS = (INK, "#c62836", "#c62836", INK)
FOUR_COLOURS = (INK, "#c62836", "#1a62c9", "#17793f")
"""By suit."""
CHIPS = {
    # By value in cents: the body, and the spots on its edge.
    10_000_000: ("#59c2c9", INK),
    2_500_000: ("#e070a6", PAPER),
    500_000: ("#e07a2f", PAPER),
    100_000: ("#ecc545", INK),
    50_000: ("#7d4fc0", PAPER),
    10_000: ("#2b303a", PAPER),
    2_500: ("#2a9d62", PAPER),
    500: ("#cb3340", PAPER),
    100: ("#e8ebee", "#3d6fb4"),
    25: ("#4a8fd8", PAPER),
    5: ("#a9774d", PAPER),
    1: ("#8e99a5", PAPER),
}

STRENGTHS = (
    # Starting hands within this share of all holdings: the fill, and the text.
    (0.05, ACCENT, INK),
    (0.15, "#7fc98f", INK),
    (0.3, GO, TEXT),
    (0.55, "#234a48", TEXT),
    (1, RAISED, QUIET),
)
GRADES = (GAIN, PICK, ACCENT, "#f59b57", "#ff7b7b")
"""From good to blunder."""

BODY = 15
SMALLEST_WINDOW = QSize(1024, 640)
USUAL_WINDOW = QSize(1440, 900)
_LEAST_SCALE = 0.85

_STYLE = f"""
QWidget {{ color: {TEXT}; font-size: {BODY}px; outline: none; }}
#window {{ background: {GROUND}; }}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
QToolTip {{ background: {RAISED}; color: {TEXT}; border: 1px solid {LINE}; padding: 6px; }}
QMenu {{ background: {RAISED}; border: 1px solid {LINE}; }}
QMenu::item {{ padding: 8px 18px; }}
QMenu::item:selected {{ background: {LINE}; }}
QMenu::item:disabled {{ color: {QUIET}; }}

[role="bar"] {{ background: {PANEL}; border-bottom: 1px solid {LINE}; min-height: 51px; }}
[role="side"] {{ background: {PANEL}; border-left: 1px solid {LINE}; }}
[role="card"] {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: 16px; }}
[role="card"]:focus {{ border-color: {TEXT}; }}
[role="review"] {{ min-height: 450px; }}
[role="banner"] {{ background: {WAGER}; }}
[role="brand"] {{ font-size: 18px; font-weight: 700; }}
[role="right"], [role="wrong"], [role="hint"], [role="raised"] {{ background: {RAISED};
    border-radius: 10px; }}
[role="right"] {{ border-left: 4px solid {GAIN}; }}
[role="wrong"] {{ border-left: 4px solid {LOSS}; }}
[role="hint"] {{ border-left: 4px solid {PICK}; }}
[role="lesson"] {{ font-size: 17px; }}
[role="large"] {{ font-size: 34px; font-weight: 700; }}
[role="display"] {{ font-size: 48px; font-weight: 700; }}
[role="title"] {{ font-size: 26px; font-weight: 700; }}
[role="figure"] {{ font-size: 22px; font-weight: 700; }}
[role="strong"] {{ font-weight: 600; }}
[role="message"] {{ font-size: 16px; font-weight: 500; min-height: 24px; }}
[role="heading"] {{ color: {QUIET}; font-size: 14px; font-weight: 600; }}
[role="quiet"] {{ color: {QUIET}; }}
QLabel[tone="gain"] {{ color: {GAIN}; }}
QLabel[tone="loss"] {{ color: {LOSS}; }}
QLabel[tone="accent"] {{ color: {ACCENT}; }}

QPushButton {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 8px;
    padding: 0 18px; min-height: 40px; font-weight: 600; }}
QPushButton:hover {{ background: {LINE}; }}
QPushButton:disabled {{ color: {QUIET}; background: {PANEL}; }}
QPushButton[role="small"], QPushButton[role="apart"] {{ padding: 0 9px; min-height: 32px;
    font-size: 14px; }}
QPushButton[role="apart"] {{ background: transparent; color: {LOSS}; }}
QPushButton[role="apart"]:disabled {{ color: {QUIET}; }}
QPushButton:checked {{ border-color: {ACCENT}; color: {ACCENT}; }}
QPushButton[role="flat"] {{ background: transparent; border-color: transparent; color: {QUIET};
    padding: 0 9px; min-height: 34px; qproperty-iconSize: 20px 20px; }}
[role="bar"] QPushButton[role="flat"] {{ margin: 7px 0; min-height: 0; }}
QPushButton[role="flat"]:hover {{ background: {RAISED}; color: {TEXT}; }}
QPushButton[role="coach"] {{ padding: 0 12px 0 3px; min-height: 34px; font-size: 14px;
    border-radius: 17px; qproperty-iconSize: 30px 30px; }}
QPushButton[role="primary"] {{ background: {ACCENT}; border-color: {ACCENT}; color: {INK}; }}
QPushButton[role="primary"]:hover {{ background: {QColor(ACCENT).lighter(110).name()}; }}
QPushButton[role="primary"]:disabled {{ background: {PANEL}; border-color: {LINE};
    color: {QUIET}; }}
QPushButton[role="page"] {{ background: transparent; color: {QUIET}; min-height: 45px;
    padding: 0 14px; border-radius: 0; border: none; border-top: 3px solid transparent;
    border-bottom: 3px solid transparent; }}
QPushButton[role="page"]:hover {{ color: {TEXT}; }}
QPushButton[role="page"]:checked {{ color: {TEXT}; border-bottom-color: {ACCENT}; }}
QPushButton[role="tile"] {{ min-height: 86px; }}
QPushButton[role="chapter"] {{ min-height: 62px; }}
QPushButton[role="face"] {{ min-height: 40px; padding: 0; }}
QPushButton[role="sign"] {{ min-height: 0; padding: 0; }}
QPushButton[role="tool"] {{ min-height: 55px; }}
[role="segments"] {{ background: {GROUND}; border: 1px solid {RAISED}; border-radius: 10px; }}
QPushButton[role="segment"] {{ background: transparent; border-color: transparent; color: {QUIET};
    padding: 0 6px; min-height: 32px; font-size: 14px; }}
#tabs QPushButton {{ padding: 0 2px; }}
QPushButton[role="segment"]:hover {{ color: {TEXT}; }}
QPushButton[role="segment"]:checked {{ background: {LINE}; color: {TEXT}; }}
QPushButton:focus, QPushButton[role]:focus {{ border-color: {TEXT}; }}
QPushButton[role="page"]:focus {{ background: {RAISED}; border-top-color: transparent; }}

QLineEdit {{ background: {GROUND}; border: 1px solid {LINE}; border-radius: 8px; padding: 0 8px;
    min-height: 36px; font-weight: 600; }}
QLineEdit[role="amount"] {{ min-height: 32px; min-width: 86px; max-width: 86px; padding: 0 6px; }}
QLineEdit:focus {{ border-color: {ACCENT}; }}
QLineEdit[tone="loss"] {{ border-color: {LOSS}; }}
QPlainTextEdit {{ background: {GROUND}; border: 1px solid {LINE}; border-radius: 8px;
    padding: 6px; }}
QPlainTextEdit:focus {{ border-color: {ACCENT}; }}
QComboBox {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 8px; padding: 0 10px;
    min-height: 36px; font-size: 14px; }}
#chairs QComboBox {{ min-height: 28px; }}
#chairs QPushButton {{ min-height: 22px; }}
QComboBox:focus {{ border-color: {TEXT}; }}
QComboBox::drop-down {{ border: none; width: 14px; }}
QComboBox QAbstractItemView {{ background: {RAISED}; selection-background-color: {LINE};
    selection-color: {TEXT}; }}
QProgressBar {{ background: {LINE}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 4px; }}
QHeaderView, QHeaderView::section {{ background: transparent; color: {QUIET}; font-size: 14px;
    font-weight: 600; border: none; }}
QHeaderView::section {{ border-bottom: 1px solid {LINE}; padding: 8px; }}
QSlider {{ min-height: 22px; min-width: 44px; }}
QSlider::groove:horizontal {{ height: 4px; background: {LINE}; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {ACCENT}; border-radius: 2px; }}
QSlider::handle:horizontal {{ background: {TEXT}; width: 18px; margin: -7px 0;
    border-radius: 8px; }}
QSlider::handle:horizontal:focus {{ background: {ACCENT}; }}

QAbstractItemView {{ background: transparent; border: 1px solid transparent; border-radius: 6px; }}
QAbstractItemView:focus {{ border-color: {QUIET}; }}
QScrollBar:vertical {{ background: transparent; width: 8px; }}
QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 3px; min-height: 30px; }}
QScrollBar::handle:vertical:disabled {{ background: transparent; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

QFileDialog {{ background: {PANEL}; min-width: 820px; min-height: 520px; }}
QFileDialog QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFileDialog QListView, QFileDialog QTreeView {{ background: {GROUND}; }}
QFileDialog #sidebar {{ min-width: 130px; }}
QFileDialog QSplitter::handle {{ background: none; }}
QFileDialog QToolButton {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 8px;
    min-height: 34px; min-width: 60px; max-width: 60px; padding: 0; font-size: 14px;
    qproperty-toolButtonStyle: ToolButtonTextOnly; }}
QFileDialog QToolButton:disabled {{ color: {QUIET}; background: {PANEL}; }}
QFileDialog QToolButton:focus {{ border-color: {TEXT}; }}
""" + "".join(
    # Where the desktop lends no file dialog, Qt's own has black icons, which would not show.
    f'QFileDialog #{button}Button {{ qproperty-text: "{text}"; }}'
    for button, text in (
        ("back", "Back"), ("forward", "Next"), ("toParent", "Up"),
        ("newFolder", "New"), ("listMode", "List"), ("detailMode", "Details"),
    )
)  # fmt: skip


def style_sheet(scale: float) -> str:
    def scaled(size: re.Match[str]) -> str:
        return f"{max(1, round(int(size[1]) * scale))}px"

    return re.sub(r"(\d+)px", scaled, _STYLE)


def scale_for(size: QSize, *, large: bool) -> float:
    """In steps, since restyling is slow; and never so small that text is hard to read.

    `large` lays any window out like the smallest, which is as tight as every page can be.
    """
    usual = SMALLEST_WINDOW / _LEAST_SCALE if large else USUAL_WINDOW
    fit = min(size.width() / usual.width(), size.height() / usual.height())
    return max(_LEAST_SCALE, int(fit * 20 + 0.01) / 20)


def scale_of(widget: QWidget) -> float:
    """For widgets that paint themselves: the style sheet's scale, read from their font."""
    widget.ensurePolished()
    return max(0.5, widget.font().pixelSize() / BODY)


def font(pixels: float, weight: int = 400) -> QFont:
    face = QApplication.font()
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight(weight))
    return face


def is_too_wide(face: QFont) -> bool:
    """The pages are laid out for Inter, which measures 535. DejaVu Sans measures 608."""
    sample = QFont(face)
    sample.setPixelSize(100)
    sample.setWeight(QFont.Weight.DemiBold)
    return QFontMetricsF(sample).horizontalAdvance("Showdown") > 570


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    face = app.font()
    if QFontDatabase.hasFamily("Inter"):
        face.setFamily("Inter")
    face.setFeature(QFont.Tag("tnum"), 1)
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if is_too_wide(face):
        face.setStretch(QFont.Stretch.SemiCondensed)
    app.setFont(face)
    palette = QPalette(QColor(RAISED), QColor(GROUND))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(ACCENT))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor(INK))
    palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(QUIET))
    app.setPalette(palette)
