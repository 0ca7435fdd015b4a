"""Marks, diagrams and the coach's bubble, as the scene draws them."""

from decimal import Decimal

import pytest
from PySide6.QtCore import QRectF

from holdem_desktop.engine.rules import Structure
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.marks.diagram import Comparison, DeckSpread, SevenCards, Towers
from holdem_desktop.ui.common.error_reporter import ErrorReporter
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.choreography import choreograph
from holdem_desktop.ui.table.scene.diagrams.sprites import LayerSprite, PotSprite
from holdem_desktop.ui.table.scene.furniture import PileSprite, stack_columns
from holdem_desktop.ui.table.scene.marking import keys_of
from holdem_desktop.ui.table.scene.picture import Composer
from holdem_desktop.ui.table.scene.pieces import Key, Part
from holdem_desktop.ui.table.scene.speaker import spots_of
from holdem_desktop.ui.table.scene.sprites import CardSprite, Highlight
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.speech import Remark
from holdem_desktop.ui.table.why import WhySheet
from holdem_desktop.ui.theme import theme
from tests.support.explaining import explained
from tests.ui.screen import BOARD, LOSING, WINNING, act, message, pieces, words_on

WHOLE = QRectF(0, 0, layout.WIDTH, layout.HEIGHT).adjusted(-8, -8, 8, 8)


def composer(text, view, beat):
    view = beat.frame.view if beat and beat.frame else view
    return Composer(text, view, view.state.setup.button, False, beat=beat)


def cards(picture, *looks):
    faces = [p.sprite for p in picture.values() if isinstance(p.sprite, CardSprite)]
    return [
        face.card
        for face in faces
        if face.card is not None and (not looks or face.highlight in looks)
    ]


@pytest.mark.parametrize("seats", range(2, 11))
def test_every_explanation_is_drawn_whole_and_moves_to_each_of_its_pictures(themed, seats):
    kinds, sprites = set(), set()
    for text, view, shown in explained(seats, 2):
        before = composer(text, view, None).picture()
        seen = {*view.pocket, *view.state.board}.union(*(p.shown or () for p in view.state.players))
        for beat in shown.beats:
            drawing = composer(text, view, beat)
            after = drawing.picture()
            moves = choreograph(beat.frame, before, after, drawing)
            ended = before | {move.key: move.last for move in sorted(moves, key=lambda m: m.end)}
            assert {key: piece for key, piece in ended.items() if piece.opacity} == after
            assert [key for key, piece in after.items() if not WHOLE.contains(piece.box)] == []
            assert isinstance(beat.diagram, DeckSpread) or set(cards(after)) <= seen
            before = after
        check_against_the_engine(shown.still.diagram, after, view, text)
        kinds.add(type(shown.still.diagram))
        sprites |= {piece.sprite for piece in after.values()}
    assert kinds >= {Towers, SevenCards, DeckSpread, type(None)}
    assert [words for words, whole in words_on(sprites).items() if not whole] == []


def check_against_the_engine(diagram, picture, view, text):
    match diagram:
        case SevenCards(seat) if seat == view.seat:
            assert set(cards(picture)) == {*view.pocket, *view.state.board}
            assert len(cards(picture, Highlight.DIMMED)) == len(view.state.board) - 3
        case Comparison(upper, lower):
            assert set(cards(picture, Highlight.DIMMED)) == {*upper.spare, *lower.spare}
            assert view.state.won(upper.seat) or not view.state.awards
        case DeckSpread(unseen=unseen, outs=outs):
            lit = {key: piece for key, piece in picture.items() if piece.opacity == 1}
            assert set(cards(lit)) & set(unseen) == set(outs)
        case Towers(towers, pots=pots):
            drawn = [piece.sprite for piece in picture.values()]
            layers = sum(bool(chips) for tower in towers for chips in tower.layers)
            assert sum(isinstance(sprite, LayerSprite) for sprite in drawn) == layers
            amounts = [sprite.amount for sprite in drawn if isinstance(sprite, PotSprite)]
            if pots and not view.state.awards:
                assert amounts == [text.amount(pot.amount) for pot in view.state.pots]


@pytest.mark.parametrize(
    ("seats", "size", "scale"),
    [(2, (1024, 370), 0.85), (6, (700, 430), 0.85), (8, (1024, 560), 1.3), (10, (1440, 720), 1)],
)
def test_the_bubble_never_covers_what_it_speaks_of(themed, qtbot, tmp_path, seats, size, scale):
    settings = SettingsModel(tmp_path, ErrorReporter())
    settings.update(reduced_motion=True)
    model = GameModel(settings)
    table = TableView(model)
    qtbot.addWidget(table)
    table.setStyleSheet(theme.style_sheet(scale))
    table.resize(*size)
    table.show()
    for text, view, shown in explained(seats, 1):
        model.open(text.roster)
        model.view = view
        model.explain(shown, (Remark(verbatim(shown.text)),))
        bubble, scene = table.speaker.bubble.geometry(), table.table_scene
        assert table.rect().contains(bubble)
        for beat in shown.beats:
            picture = composer(text, view, beat).picture()
            for spot in {shown.subject, *spots_of(shown)}:
                boxes = [scene.in_pixels(picture[key].box) for key in keys_of(spot, picture)]
                assert not any(box.intersects(QRectF(bubble)) for box in boxes), spot


@pytest.mark.parametrize(
    ("dollars", "columns"),
    [("200", ((2500, 7), (500, 5))), ("198", ((2500, 6), (500, 9), (100, 3))), ("3", ((100, 3),)),
     ("0.35", ((25, 1), (5, 2))), ("1500", ((10_000, 9), (2500, 9))), ("0", ())],
)  # fmt: skip
def test_a_stack_is_kept_by_denomination(dollars, columns):
    assert stack_columns(Decimal(dollars)) == columns


def test_a_card_is_burned_before_each_stage_and_every_stack_lies_on_the_felt(sit):
    driver, burned = sit(WINNING), []
    for _ in range(4):
        pile = pieces(driver)[Key(Part.BURNS)].sprite
        burned.append(pile.cards if isinstance(pile, PileSprite) else 0)
        act(driver, "C")
    assert burned == [0, 1, 2, 3]
    assert sorted(key.seat for key in pieces(driver) if key.part is Part.STACK) == [0, 1, 2]


def test_why_plays_the_showdown_of_this_hand_and_holds_the_next_deal(sit):
    driver = sit(LOSING, auto_deal=True)
    assert not driver.table.why_button.isVisible()
    act(driver, *"CCCC", "M")
    driver.click(driver.table.why_button)
    sheet, left = driver.window.sheet, driver.model.seconds_left
    assert isinstance(sheet, WhySheet)
    assert sheet.model.beat is sheet.explanations[0].beats[0]
    driver.until(lambda: sheet.model.beat is sheet.explanations[0].still)
    assert "aces beat queens" in sheet.view.speaker.bubble.plain
    assert (driver.model.hand_number, driver.model.seconds_left) == (1, left)
    driver.key("G")
    assert sheet.model.beat is sheet.explanations[0].beats[0]
    driver.key("Return")
    assert driver.window.sheet is None


def test_why_goes_from_the_layers_to_each_pot_and_back(sit):
    driver = sit(
        ("QsQh AsAh KsKh", BOARD),
        structure=Structure.NO_LIMIT,
        stacks=(400, 100, 400),
        reduced_motion=True,
    )
    driver.key("A")
    driver.key("A")
    driver.skip_to_prompt()
    driver.key("Y")
    sheet, said = driver.window.sheet, []
    for key in ("Return", "Return", "B", "Esc"):
        assert sheet.model.beat is sheet.explanations[sheet.number].still
        said.append(sheet.view.speaker.bubble.plain)
        driver.key(key)
    assert "put in only $50." in said[0]
    assert [words.partition(".")[0] for words in said[1:]] == ["Main pot", "Side pot", "Main pot"]


def test_why_shows_the_cap_when_raise_is_off_and_no_key_plays_under_it(sit):
    driver = sit(WINNING, script="raise 15, raise 20", reduced_motion=True)
    act(driver, "R")
    driver.click(driver.table.why_button)
    assert driver.window.sheet.model.beat.diagram.lid == "Cap $20"
    driver.key("F")
    driver.key("Esc")
    assert driver.button("F")


def test_the_next_deal_is_counted_down_and_a_pause_stops_the_count(sit):
    driver = sit(WINNING, auto_deal=True, speed="fast")
    act(driver, *"CCCC")
    counted = [message(driver)]
    driver.key("P")
    assert message(driver) == "Paused"
    driver.key("P")
    driver.model.counted.connect(lambda: counted.append(message(driver)))
    driver.until(lambda: driver.model.hand_number == 2)
    assert counted[0].endswith(" seconds")
    assert counted[-2:] == ["Next hand in 1 second", ""]
