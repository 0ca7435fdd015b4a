"""The deal that can be checked: the fingerprint before a hand, and the deck after it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from holdem_desktop.game.fair_deal import DeckProof
from holdem_desktop.game.record import HandRecord, deal_fault
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import STRETCH, headed, label, row, set_tone
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import Sheet


def grouped(digits: str) -> str:
    return " ".join(digits[start : start + 4] for start in range(0, len(digits), 4))


def _digits(text: str) -> QLabel:
    made = label(grouped(text), "strong", wrap=len(text) > 32)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _copy_button(title: str, text: str) -> Button:
    def copy() -> None:
        QApplication.clipboard().setText(text)
        button.setText(tr("Copied"))

    button = Button(title, "small", copy)
    return button


class FingerprintSheet(Sheet):
    def __init__(self, fingerprint: str) -> None:
        text = tr(
            "The deck is shuffled before the hand begins, and this is its fingerprint. Moving even "
            "one card would change it, yet it gives no card away.\n\nAfter the hand, replay "
            "it and press Check the deal, to see the deck and that it has this fingerprint."
        )
        copy = row(_copy_button(tr("Copy the fingerprint"), fingerprint), STRETCH)
        super().__init__(
            tr("A deal that you can check"),
            _digits(fingerprint),
            label(text, wrap=True),
            copy,
            width=620,
        )


class DeckSheet(Sheet):
    def __init__(self, settings: SettingsModel, record: HandRecord, proof: DeckProof) -> None:
        fault = deal_fault(record)
        sound = tr("The fingerprint matches, and every card came from this deck in order.")
        verdict, deck = (
            label(
                tr("The check fails. {cause}.", cause=fault) if fault else sound,
                "strong",
                wrap=True,
            ),
            CardRows(settings, 46, 13),
        )
        set_tone(verdict, "loss" if fault else "gain")
        dealt = sum(record.pockets or (), record.board)
        unused = tuple(card for card in proof.deck if card not in dealt)
        deck.show_rows(
            [
                CardRow(
                    tr("From the top. Dim cards were burned or never dealt"),
                    proof.deck,
                    faded=unused,
                )
            ]
        )
        command = f"printf '%s %s' {proof.text} | sha256sum"  # not translated
        copy = _copy_button(tr("Copy a command that checks it"), command)
        super().__init__(
            tr("The deal"),
            verdict,
            deck,
            headed(tr("Fingerprint"), _digits(proof.fingerprint)),
            row(headed(tr("Salt"), _digits(proof.salt)), STRETCH, copy),
            width=760,
        )
        self.verdict, self.copy_button = verdict, copy
