"""The controls that set the game for the trainer and the charts."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS, Structure
from holdem_desktop.practice.game_choice import DEPTHS, Antes, GameChoice
from holdem_desktop.practice.styles import STYLES, style_title
from holdem_desktop.practice.typed_setup import depth_from, prizes_from, prizes_text
from holdem_desktop.storage.serialization import converter, structure_or
from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.games import STRUCTURE_TITLES
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.choices import Dropdown
from holdem_desktop.ui.common.layouts import row, set_width
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.practice.checked_field import CheckedField


def structure_dropdown() -> Dropdown[Structure]:
    return Dropdown(tr("Betting"), {each: tr(STRUCTURE_TITLES[each]) for each in Structure})


def seats_dropdown() -> Dropdown[int]:
    counts = range(FEWEST_SEATS, MOST_SEATS + 1)
    return Dropdown(tr("Seats"), {n: ngettext("{count} seat", "{count} seats", n) for n in counts})


def prizes_field() -> CheckedField:
    field = CheckedField(tr("Prizes"), tr("No prizes"))
    field.setToolTip(tr("For a tournament: the prizes still to be paid, such as 50 30 20."))
    return field


class ChoiceModel(QObject):
    """One choice for both pages. It is kept in the settings, but for the prizes."""

    changed = Signal()

    def __init__(self, settings: SettingsModel, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, usual, form = settings, GameChoice(), settings.values.practice_form
        seats, depth = (structure_or(0, form.get(key)) for key in ("seats", "depth"))
        self.game = GameChoice(
            structure_or(usual.structure, form.get("structure")),
            seats if FEWEST_SEATS <= seats <= MOST_SEATS else usual.seats,
            depth if DEPTHS[0] <= depth <= DEPTHS[1] else usual.depth,
            next((each for each in STYLES if each == form.get("rivals")), usual.rivals),
            next((each for each in Antes if each.name == form.get("antes")), usual.antes),
        )

    def choose(self, game: GameChoice) -> None:
        if game != self.game:
            self.game = game
            form = {"structure": game.structure, "seats": game.seats, "depth": game.depth}
            form |= {"rivals": game.rivals, "antes": game.antes.name}
            self._settings.update(practice_form=converter.unstructure(form))
            self.changed.emit()


class ChoiceBar(QWidget):
    refused = Signal(str)
    """What is wrong with a field. It is empty once nothing is."""

    def __init__(self, model: ChoiceModel, *, with_prizes: bool) -> None:
        super().__init__()
        self._model = model
        self.structure, self.seats = structure_dropdown(), seats_dropdown()
        self.depth_field, self.prizes = CheckedField(tr("Stacks, in big blinds")), prizes_field()
        self.rivals = Dropdown(tr("Opponents"), {each: style_title(each) for each in STYLES})
        self.antes = Dropdown(tr("Antes"), {each: each.title for each in Antes})
        set_width(self.depth_field, 84)
        set_width(self.prizes, 128)
        controls = (self.structure, self.seats, self.depth_field, self.antes, self.rivals)
        self.setLayout(row(*controls, self.prizes, gap=6))
        self.prizes.setVisible(with_prizes)
        for dropdown in (self.structure, self.seats, self.rivals, self.antes):
            dropdown.activated.connect(self._choose)
        self.depth_field.take = lambda text: model.choose(
            replace(model.game, depth=depth_from(text))
        )
        self.prizes.take = lambda text: model.choose(replace(model.game, prizes=prizes_from(text)))
        for field in (self.depth_field, self.prizes):
            field.checked.connect(self.refused)
        model.changed.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        self._model.choose(
            replace(
                self._model.game,
                structure=self.structure.value,
                seats=self.seats.value,
                rivals=self.rivals.value,
                antes=self.antes.value,
            )
        )

    def _refresh(self) -> None:
        game = self._model.game
        self.structure.choose(game.structure)
        self.seats.choose(game.seats)
        self.rivals.choose(game.rivals)
        self.antes.choose(game.antes)
        self.depth_field.show_text(format_big_blinds(number(game.depth)))
        self.prizes.show_text(prizes_text(game.prizes))
