"""The deal that can be checked: the fingerprint before a hand, and the deck after it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from holdem_desktop.game.fair_deal import DeckProof
from holdem_desktop.game.record import HandRecord, deal_fault
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import STRETCH, Button, headed, label, row, set_tone
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import Sheet


def grouped(digits: str) -> str:
    return " ".join(digits[start : start + 4] for start in range(0, len(digits), 4))


def _digits(text: str) -> QLabel:
    made = label(grouped(text), "strong", wrap=len(text) > 32)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _copier(title: str, text: str) -> Button:
    def copy() -> None:
        QApplication.clipboard().setText(text)
        button.setText("Copied")

    button = Button(title, "small", copy)
    return button


class FingerprintSheet(Sheet):
    def __init__(self, fingerprint: str) -> None:
        text = (
            "The deck is shuffled before the hand begins, and this is its fingerprint. Moving even "
            "one card would change it, yet it gives no card away.\n\nAfter the hand, open Last "
            "hand and then Check the deal, to see the deck and that it has this fingerprint."
        )
        copy = row(_copier("Copy the fingerprint", fingerprint), STRETCH)
        super().__init__(
            "A deal that you can check",
            _digits(fingerprint),
            label(text, wrap=True),
            copy,
            width=620,
        )


class DeckSheet(Sheet):
    def __init__(self, profile: Profile, record: HandRecord, proof: DeckProof) -> None:
        fault = deal_fault(record)
        sound = "The fingerprint matches, and every card came from this deck in order."
        verdict, deck = (
            label(f"The check fails. {fault}." if fault else sound, "strong", wrap=True),
            CardRows(profile, 46, 13),
        )
        set_tone(verdict, "loss" if fault else "gain")
        dealt = sum(record.pockets or (), record.board)
        unused = tuple(card for card in proof.deck if card not in dealt)
        deck.show_rows(
            [
                CardRow(
                    "From the top. Dim cards were burned or never dealt", proof.deck, faded=unused
                )
            ]
        )
        copy = _copier("Copy a command that checks it", f"printf '%s %s' {proof.text} | sha256sum")
        super().__init__(
            "The deal", verdict, deck, headed("Fingerprint", _digits(proof.fingerprint)),
            row(headed("Salt", _digits(proof.salt)), STRETCH, copy), width=760,
        )  # fmt: skip
        self.verdict, self.copy_button = verdict, copy
