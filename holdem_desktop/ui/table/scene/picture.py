"""The still picture of a view: which piece lies where. It depends on nothing that came before."""

from dataclasses import dataclass, field
from decimal import Decimal

from holdem_desktop.engine.cards import Card
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.game.roster import HERO
from holdem_desktop.game.table_talk import expression_of, spoken_line
from holdem_desktop.marks.explanation import Beat
from holdem_desktop.players.expressions import Expression
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.games import pot_title
from holdem_desktop.text.sentences import listed, sentence_case
from holdem_desktop.text.translation import ngettext, pgettext, tr
from holdem_desktop.ui.table.hud import hud_line, hud_sentence
from holdem_desktop.ui.table.overlay import BURN_PILE, Overlay, Target
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.diagrams import draw_diagram
from holdem_desktop.ui.table.scene.diagrams.kit import Kit
from holdem_desktop.ui.table.scene.furniture import (
    PileSprite,
    PlaceSprite,
    StackSprite,
    stack_columns,
)
from holdem_desktop.ui.table.scene.layout import Place, Point
from holdem_desktop.ui.table.scene.marking import Marker
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece, Pieces
from holdem_desktop.ui.table.scene.sprites import (
    ButtonSprite,
    CardSprite,
    ChipsSprite,
    Highlight,
    PlateSprite,
    SidePotSprite,
    SlotSprite,
    TagSprite,
    chip_stacks,
    first_that_fits,
)
from holdem_desktop.ui.table.scene.talk import talk_piece
from holdem_desktop.ui.table.seat_status import Status, Tone, status_of
from holdem_desktop.ui.table.table_text import TableText

_LIFTS = {layout.BOARD_CARD: 10, layout.OWN_CARD: 8, layout.SHOWN_CARD: 7}
_POT_TYPE = 20
_SMALLEST_TYPE = 13
"""Rather than shrink further, the words about money become fewer."""


@dataclass(frozen=True)
class Composer:
    table_text: TableText
    view: SeatView | None
    button: int | None
    four_colours: bool
    overlay: Overlay = field(default_factory=Overlay)
    statistics: bool = False
    beat: Beat | None = None
    """Its marks and its diagram. If it has a frame, `view` must be that frame's."""
    lively_hand: int | None = None
    """The hand's number, where the characters show their feelings and talk."""

    def picture(self) -> Picture:
        if self.beat is None:
            return self._with_talk(self._table())
        if diagram := self.beat.diagram:
            pieces = draw_diagram(diagram, Kit(self.table_text, self.four_colours))
        else:
            pieces = self._table()
        return Marker(pieces, self.place).marked(self.beat.marks)

    def _with_talk(self, pieces: Picture) -> Picture:
        if self._state and self.lively_hand is not None:
            line = spoken_line(self.table_text.roster.seats, self._state, self.lively_hand)
            if line and (piece := talk_piece(pieces, *line)):
                pieces[Key(Part.TALK, line.seat)] = piece
        return pieces

    def _table(self) -> Picture:
        pieces: Picture = {}
        for number, seat in enumerate(self.table_text.roster.seats):
            pieces.update(() if seat.vacant else self._seat(number))
        if self.button is not None:
            pieces[Key(Part.BUTTON)] = Piece(
                ButtonSprite(),
                self.place(self.button).button,
                tip=tr("The dealer button"),
                target=Target(self.button) if self.view else None,
            )
        pieces.update(self._cards())
        pieces.update(self._dealers_places())
        pieces.update(self._prize())
        if self.view:
            pieces.update(self._money(self.view.state))
        if self.overlay.banner and not self.view:
            banner = ChipsSprite((), TagSprite(self.overlay.banner, Tone.ON_FELT, 370, _POT_TYPE))
            pieces[Key(Part.POT)] = Piece(banner, layout.POT)
        return pieces

    def place(self, seat: int) -> Place:
        return layout.places(self.seats)[seat - self._viewer]

    @property
    def seats(self) -> int:
        return len(self.table_text.roster.seats)

    def chips(self, amount: int, tag: TagSprite | None = None, most: int = 2) -> ChipsSprite:
        return ChipsSprite(chip_stacks(self.table_text.rules.money.value(amount), most), tag)

    @property
    def _state(self) -> State | None:
        return self.view.state if self.view else None

    @property
    def _viewer(self) -> int:
        if self.overlay.viewer is not None:
            return self.overlay.viewer
        return self.view.seat if self.view else HERO

    def _highlight(self, target: Target) -> Highlight:
        return Highlight.CHOSEN if target in self.overlay.chosen else Highlight.NONE

    def _seat(self, number: int) -> Pieces:
        state, seat, at = (
            self._state,
            self.table_text.roster.seats[number],
            self.place(number).plate,
        )
        overlay, target = self.overlay, Target(number)
        status = overlay.labels.get(number) or status_of(
            number,
            self.view,
            self.table_text,
            names_hands=overlay.names_hands,
            draws=overlay.real_game,
        )
        stack = state.players[number].stack if state and state.setup.stacks[number] else seat.stack
        if self.beat and number in self.beat.gone:
            stack, status = 0, Status(pgettext("of a tournament", "Out"), Tone.QUIET)
        numbered = overlay.ordered and target in overlay.chosen
        character = seat.opponent.character if seat.opponent and overlay.real_game else None
        watched = self.statistics and character is not None
        lively = self.lively_hand is not None and character is not None
        plate = PlateSprite(
            seat.title,
            seat.portrait,
            overlay.captions.get(
                number,
                pgettext("of a tournament", "Out") if seat.place else self.table_text.amount(stack),
            ),
            dimmed=status is not None and status.tone is Tone.QUIET,
            lit=state is not None
            and state.to_act == number
            and (overlay.real_game or not overlay.targets),
            highlight=self._highlight(target),
            badge=str(overlay.chosen.index(target) + 1) if numbered else "",
            equity=overlay.equities.get(number, ""),
            cursor=overlay.cursor == target,
            statistics=hud_line(seat.player_stats) if watched else "",
            expression=expression_of(seat, number, state) if lively else Expression.CALM,
        )
        tip = f"{seat.title}: {character.label}. {character.habit}" if character else ""
        tip += f" {hud_sentence(seat.player_stats)}" if watched else ""
        yield Key(Part.PLATE, number), Piece(plate, at, tip=tip, target=target)
        columns = stack_columns(self.table_text.rules.money.value(stack))
        if columns and not seat.place and number not in overlay.captions:
            chips = StackSprite(columns, layout.stack_width(self.seats))
            yield Key(Part.STACK, number), Piece(chips, self.place(number).stack)
        if status:
            widest = 310 if number == self._viewer else layout.tag_width(at)
            tag = TagSprite(status.text, status.tone, widest)
            yield Key(Part.TAG, number), Piece(tag, at.moved(0, 46), target=target)

    def _cards(self) -> Pieces:
        view, state, overlay = self.view, self._state, self.overlay
        winning = set(overlay.winning) or (
            _winning_cards(state) if state and overlay.names_hands else set()
        )

        undecided = bool(state and state.pots)  # A hand that loses a side pot may win the next.

        def face(card: Card | None, width: int, at: Point, target: Target) -> Piece:
            cursor = overlay.cursor == target
            if card is None:
                return Piece(SlotSprite(width, cursor), at, target=target)
            out = state and target.seat is not None and not state.players[target.seat].live
            won = (
                state and target.seat is not None and state.won(target.seat) and state.pot_count > 1
            )
            highlight = (
                Highlight.WINNING
                if card in winning
                else Highlight.DIMMED
                if out or (winning and not (undecided or won or card in overlay.counting))
                else Highlight.NONE
            )
            highlight = (
                highlight if self._highlight(target) is Highlight.NONE else self._highlight(target)
            )
            lift = 0 if highlight in (Highlight.NONE, Highlight.DIMMED) else _LIFTS[width]
            sprite = CardSprite(card, width, self.four_colours, highlight, cursor=cursor)
            return Piece(
                sprite, at.moved(0, -lift), tip=sentence_case(card_name(card)), target=target
            )

        for number, card in enumerate(state.board if state else overlay.board):
            piece = face(card, layout.BOARD_CARD, layout.board_slot(number), Target(None, number))
            yield Key(Part.BOARD, 0, number), piece
        if state and state.phase is Phase.POSTING:
            return
        for seat in sorted({*(state.live_seats if state else ()), *overlay.pockets}):
            own = view.pocket if view and seat == view.seat else ()
            known = overlay.pockets.get(seat) or own or (state and state.players[seat].shown) or ()
            plate = self.place(seat).plate
            for number, side in enumerate((-1, 1)):
                target = Target(seat, number)
                if number >= len(known):
                    back = CardSprite(None, layout.HIDDEN_CARD, tilt=5 * side)
                    piece = Piece(back, plate.moved(side * 19, -48), target=target)
                elif seat == self._viewer:
                    at = plate.moved(side * (layout.OWN_CARD / 2 + 3), -92)
                    piece = face(known[number], layout.OWN_CARD, at, target)
                else:
                    at = plate.moved(side * (layout.SHOWN_CARD / 2 + 2), -69)
                    piece = face(known[number], layout.SHOWN_CARD, at, target)
                yield Key(Part.POCKET, seat, number), piece

    def _dealers_places(self) -> Pieces:
        """The empty places of the board, the deck and the burn cards."""
        state, overlay = self._state, self.overlay

        def place(width: int, at: Point, target: Target) -> Piece:
            inviting = target in overlay.targets
            sprite = PlaceSprite(width, self._highlight(target), overlay.cursor == target, inviting)
            return Piece(sprite, at, target=target if inviting else None)

        board = state.board if state else overlay.board
        for number in range(len(board), 5):
            slot = place(layout.BOARD_CARD - 2, layout.board_slot(number), Target(None, number))
            yield Key(Part.SLOT, 0, number), slot
        if state and state.pot_count > 5:
            return  # At a table that can have so many pots, they need the deck's room.
        width, dealt = layout.deck_width(self.seats), sum(card is not None for card in board)
        deck = Piece(PileSprite(width, 5), layout.deck(self.seats), tip=tr("The deck"))
        yield Key(Part.DECK), deck
        burns = place(width, layout.burns(self.seats), BURN_PILE)._replace(tip=tr("Burn cards"))
        if burned := max(0, dealt - 2) if overlay.burned is None else overlay.burned:
            look, cursor = self._highlight(BURN_PILE), overlay.cursor == BURN_PILE
            burns = burns._replace(sprite=PileSprite(width, burned, True, look, cursor))
        yield Key(Part.BURNS), burns

    def _prize(self) -> Pieces:
        """Its size is no part of the question, so it has no amount."""
        if (winners := self.overlay.prize) is None:
            return
        stacks = chip_stacks(Decimal(93), 4)
        if not winners:
            pot = ChipsSprite(stacks, TagSprite(tr("Pot"), Tone.ON_FELT, 200, _POT_TYPE))
            yield Key(Part.POT), Piece(pot, layout.POT)
        for seat in winners:
            won = Piece(ChipsSprite(stacks), self.place(seat).bet, origin=layout.POT)
            yield Key(Part.BET, seat), won

    def _money(self, state: State) -> Pieces:
        amount = self.table_text.amount
        for seat, player in enumerate(state.players):
            if chips := player.bet or state.won(seat):
                sprite = self._bet(chips, Tone.ON_FELT if player.bet else Tone.WINNER)
                yield Key(Part.BET, seat), Piece(sprite, self.place(seat).bet)
        pots = state.pot_count
        widest = 200 if pots > 5 else 370
        if state.awards:
            award = state.awards[-1]
            news, won = self.table_text.award(award, state), sum(share for _, share in award.shares)
            brief = f"{pot_title(award.index, pots)}: {amount(won)}"
            text = first_that_fits((news, brief), widest - 14, _SMALLEST_TYPE)
            tag = TagSprite(text, Tone.ON_FELT, widest, _POT_TYPE)
            yield Key(Part.POT), Piece(ChipsSprite((), tag), layout.POT, tip=news)
        elif state.pot:
            tag = TagSprite(
                tr("Pot {amount}", amount=amount(state.pot)), Tone.ON_FELT, widest, _POT_TYPE
            )
            gathered = sum(pot.amount for pot in state.pots) if pots <= 5 else 0
            tip = tr("The pot, with the bets in front of the players")
            yield Key(Part.POT), Piece(self.chips(gathered, tag, 4), layout.POT, tip=tip)
        for index in range(pots if pots > 1 else 0):
            yield Key(Part.SIDE_POT, 0, index), self._side_pot(state, index, pots)

    def _bet(self, chips: int, tone: Tone) -> ChipsSprite:
        """The longer its amount, the fewer stacks there is room for."""
        text = self.table_text.amount(chips)
        stacks = 2 if len(text) <= 5 else 1 if len(text) <= 8 else 0
        room = layout.BET_WIDTH - self.chips(chips, most=stacks).size.width()
        return self.chips(chips, TagSprite(text, tone, room), stacks)

    def _side_pot(self, state: State, index: int, pots: int) -> Piece:
        """Each line has several wordings, the longest first."""
        name, awards = self.table_text.name, [each for each in state.awards if each.index == index]
        if awards:
            shares = awards[-1].shares
            chips, seats = sum(share for _, share in shares), [seat for seat, _ in shares]
            you = pgettext("after by", "you")
            names = listed(
                [you if seat == self.table_text.roster.you else name(seat) for seat in seats]
            )
            split = ngettext("Split {count} way", "Split {count} ways", len(seats))
            outcome = tr("Won by {names}", names=names)
            who = [outcome, split if seats[1:] else name(seats[0])]
        else:
            chips, seats = state.pots[index].amount, state.contenders(state.pots[index])
            outcome = tr("Can be won by {names}", names=listed(list(map(name, seats))))
            others = ", ".join(name(seat) for seat in state.live_seats if seat not in seats)
            who = [
                ", ".join(map(name, seats)),
                tr("All but {names}", names=others) if others else tr("Everyone"),
                ngettext("{count} player", "{count} players", len(seats)),
            ]
            if not self.overlay.names_contenders:
                outcome, who = "", ["?"]
        amount, width = self.table_text.amount(chips), layout.side_pot_width(pots)
        title = f"{pot_title(index, pots)}: {amount}"
        side = tr("Side {number}", number=index) if pots > 2 else pgettext("pot", "Side")
        brief = side if index else pgettext("pot", "Main")
        titles = [title] * (pots <= 3) + [f"{brief}: {amount}", amount]
        upper, lower = (first_that_fits(line, width - 10, _SMALLEST_TYPE) for line in (titles, who))
        sprite = SidePotSprite(upper, lower, width, bool(awards))
        return Piece(
            sprite,
            layout.side_pot_slot(index, pots),
            tip=". ".join(filter(None, (title, outcome))) + ".",
        )


def _winning_cards(state: State) -> set[Card]:
    """The five of each winner of the pot that was awarded last."""
    if not state.awards or state.awards[-1].hand is None:
        return set()
    hands = [state.shown_hand(seat) for seat, _ in state.awards[-1].shares]
    return {card for hand in hands if hand for card in hand.five}
