"""Click the player who posts, is dealt to, acts or shows."""

from dataclasses import replace

from holdem_desktop.engine.events import BlindPosted, PocketsDealt, Shown, TurnBegan
from holdem_desktop.engine.rules import Blind, Street
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.button import Lineup, Presence, line_up, positions_of
from holdem_desktop.lessons.exercise_table import ExerciseTable, text_for_seat
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import Caption, Ring, Stamp, TableSpot, Thing, seat_spot, way_round
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr


def counted_from(table: ExerciseTable, start: TableSpot, seat: int) -> Explanation:
    """The way from where the rule starts counting to the seat at which it ends."""
    way = way_round(start.number, seat, len(table.stacks)) if start.number != seat else ()
    return Explanation.of(Ring(start), *way, Ring(seat_spot(seat)))


def pick_seat(
    table: ExerciseTable,
    seat: int,
    praise: tuple[Message, Message],
    rule: str,
    shown: Explanation,
    first_hidden: int | None = None,
) -> Question:
    """`praise` is for the learner's seat and for a named player's. `shown` draws the `rule`."""

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            return Verdict(True, text_for_seat(seat, *praise), shown=shown)
        out = ""
        if table.hand and not table.state.players[answer[0]].live:
            you, named = (
                Message("You are out of this hand."),
                Message("{name} is out of this hand."),
            )
            out = text_for_seat(answer[0], you, named)
        cross = Stamp(seat_spot(answer[0]), right=False)
        return Verdict(False, paragraph(out, rule), shown=shown.marked(cross))

    task = tr("Click a player")
    return Question(
        Pick.SEATS, (seat,), judge, rule, task, first_hidden=first_hidden, shown_hint=shown
    )


def _button(table: ExerciseTable) -> TableSpot:
    return TableSpot(Thing.BUTTON, table.state.setup.button)


def button(table: ExerciseTable, step: Fields) -> Question:
    seat = table.state.setup.button
    praise = Message("You have the button."), Message("{name} has the button.")
    rule = tr("Look for the white disc marked D, and click the player it lies beside.")
    shown = counted_from(table, _button(table), seat)
    return replace(pick_seat(table, seat, praise, rule, shown, max(1, table.seen)), reveals=False)


def _pick_blind(
    table: ExerciseTable, blind: Blind, praise: tuple[Message, Message], rule: str, too_late: str
) -> Question:
    seat = table.state.setup.seat_of(blind) or 0
    first_hidden = table.next_frame(BlindPosted, too_late, blind=blind)
    return pick_seat(
        table, seat, praise, rule, counted_from(table, _button(table), seat), first_hidden
    )


def small_blind(table: ExerciseTable, step: Fields) -> Question:
    praise = Message("You post the small blind."), Message("{name} posts the small blind.")
    rule = tr("The small blind is the next seat clockwise from the button.")
    if len(table.state.setup.dealing_order) == 2:
        rule = tr("With only two players, the button posts the small blind.")
    too_late = tr("this must be asked before the small blind is posted")
    return _pick_blind(table, Blind.SMALL, praise, rule, too_late)


def big_blind(table: ExerciseTable, step: Fields) -> Question:
    praise = Message("You post the big blind."), Message("{name} posts the big blind.")
    rule = tr("The big blind is the next seat clockwise from the small blind.")
    too_late = tr("this must be asked before the big blind is posted")
    return _pick_blind(table, Blind.BIG, praise, rule, too_late)


def first_card(table: ExerciseTable, step: Fields) -> Question:
    seat = table.state.setup.dealing_order[0]
    too_late = tr("this must be asked before the cards are dealt")
    first_hidden = table.next_frame(PocketsDealt, too_late)
    rule = tr("The deal starts with the small blind.")
    shown = counted_from(table, TableSpot(Thing.BET, seat), seat)
    praise = Message("You get the first card."), Message("{name} gets the first card.")
    return pick_seat(table, seat, praise, rule, shown, first_hidden)


def next_to_act(table: ExerciseTable, step: Fields) -> Question:
    state = table.state
    if state.to_act is None:
        raise FieldError("ask", tr("nobody is next: the hand is over"))
    first_hidden = len(table.frames) - 1 if isinstance(table.frames[-1].event, TurnBegan) else None
    betting = state.phase is Phase.BETTING
    rule, start = _why_acts_next(table) if betting else _why_shows_next(table)
    praise = Message("You show next."), Message("{name} shows next.")
    if betting:
        praise = Message("You act next."), Message("{name} acts next.")
    shown = counted_from(table, start, state.to_act)
    return pick_seat(table, state.to_act, praise, rule, shown, first_hidden)


def _why_acts_next(table: ExerciseTable) -> tuple[str, TableSpot]:
    state = table.state
    if state.history and state.history[-1].street is state.street:
        rule = tr("Play goes clockwise to the next player who has cards and chips.")
        return rule, seat_spot(state.history[-1].seat)
    if state.street is Street.PREFLOP:
        rule = tr("The first player after the big blind starts.")
        return rule, TableSpot(Thing.BET, state.setup.last_blind)
    return tr("From the flop on, the first player with cards after the button starts."), _button(
        table
    )


def _why_shows_next(table: ExerciseTable) -> tuple[str, TableSpot]:
    shown = [frame.event.seat for frame in table.frames if isinstance(frame.event, Shown)]
    if shown:
        return tr("After the first hand is shown, the rest follow clockwise."), seat_spot(shown[-1])
    if (aggressor := table.state.round.aggressor) is not None:
        rule = tr("The last player to bet or raise in the final round shows first.")
        return rule, seat_spot(aggressor)
    rule = tr("Nobody bet in the final round, so the first player after the button shows.")
    return rule, _button(table)


def last_to_act(table: ExerciseTable, step: Fields) -> Question:
    seat = table.state.live_seats[-1]
    rule = tr("Go clockwise from the button. The last player with cards acts last.")
    way = way_round(table.state.setup.button, seat, len(table.stacks))
    shown = Explanation.of(Ring(_button(table)), *way, Ring(seat_spot(seat)))
    praise = Message("You act last."), Message("{name} acts last.")
    return pick_seat(table, seat, praise, rule, shown)


def _next_hand(table: ExerciseTable) -> Lineup:
    setup = table.state.setup
    waiting = [Presence(owes_big=not dealt) for dealt in setup.stacks]
    lineup = line_up(setup.rules, table.stacks_after(table.state), waiting, positions_of(setup))
    if lineup is None:
        raise FieldError("ask", tr("there is no next hand: only one player has chips"))
    return lineup


def next_button(table: ExerciseTable, step: Fields) -> Question:
    lineup = _next_hand(table)
    rule = tr("The button moves one seat clockwise after each hand.")
    if len(lineup.setup.dealing_order) == 2 < len(table.stacks):
        rule = tr("Nobody pays the big blind twice. The player who just paid it gets the button.")
    praise = Message("You get the button next."), Message("{name} gets the button next.")
    seat = lineup.positions.button
    return pick_seat(table, seat, praise, rule, counted_from(table, _button(table), seat))


def next_big_blind(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The big blind moves clockwise to the next player after each hand.")
    praise = Message("You post the next big blind."), Message("{name} posts the next big blind.")
    seat, now = _next_hand(table).positions.big, seat_spot(positions_of(table.state.setup).big)
    return pick_seat(table, seat, praise, rule, counted_from(table, now, seat))


def chip_leader(table: ExerciseTable, step: Fields) -> Question:
    stacks = [player.stack for player in table.state.players] if table.hand else list(table.stacks)
    if stacks.count(max(stacks)) > 1:
        raise FieldError("stacks", tr("one player must have the most chips"))
    seat = stacks.index(max(stacks))
    rule = tr("Only the chips count, not the number of hands won.")
    praise = Message("You have the most."), Message("{name} has the most.")
    return pick_seat(
        table, seat, praise, rule, counted_from(table, TableSpot(Thing.STACK, seat), seat)
    )


def higher_place(table: ExerciseTable, step: Fields) -> Question:
    began = table.state.setup.stacks
    out = sorted(
        (s for s, p in enumerate(table.state.players) if began[s] and not p.stack),
        key=began.__getitem__,
    )
    if not table.game.over or len(out) < 2 or began[out[-1]] == began[out[-2]]:
        raise FieldError("ask", tr("this needs a finished hand that knocks out two unequal stacks"))
    rule = tr("The player who had more chips at the start of the hand gets the better place.")
    amounts = (Caption(seat_spot(seat), table.amount(began[seat])) for seat in out)
    shown = Explanation.of(Ring(seat_spot(out[-1])), *amounts)
    praise = Message("You get the better place."), Message("{name} gets the better place.")
    return pick_seat(table, out[-1], praise, rule, shown)
