"""Questions about a tournament: who changes table, and what a call costs in prize money."""

from dataclasses import replace

from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.analysis.stack_worth import chance_needed
from holdem_desktop.engine.actions import CALL, BettingOptions
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.exercise_table import ExerciseTable, text_for_seat
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.lessons.questions.facts import choose
from holdem_desktop.marks import tables
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import Caption, Ring, Stamp, seat_spot
from holdem_desktop.marks.worth import Gamble, StackValue, fold_or_call
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, pgettext, tr


def who_moves(table: ExerciseTable, step: Fields) -> Question:
    if table.field.seating is None:
        raise FieldError("ask", tr("{key} is missing", key="tables"))
    seating = table.field.seating.without(table.field.out)
    move, counts = seating.balancing_move(), list(seating.counts.values())
    if move is None or seating.has_a_spare_table or counts.count(max(counts)) > 1:
        problem = tr("this needs one fullest table that must give up a player, and none to close")
        raise FieldError("ask", problem)
    mover, fullest = move[0], seating.chairs[move[0]].table
    # The usual slips: the last big blind, and the right seat at the wrong table.
    others = sorted(seating.counts.keys() - {fullest}, key=seating.counts.__getitem__)
    slips = (seating.in_blind_order(fullest)[-1], seating.in_blind_order(others[-1])[0])
    players = sorted((mover, *slips))
    rule = tr("Find the fullest table. The player who would post its next big blind moves.")
    forms = (
        Message("You would post the next big blind at the fullest table, so you move."),
        Message("{name} would post the next big blind at the fullest table, and so moves."),
    )
    why, shown = text_for_seat(mover, *forms), tables.moves(seating, (), table.text)
    return choose(list(map(player_name, players)), players.index(mover), why, rule, shown)


def _prizes(table: ExerciseTable) -> tuple[int, ...]:
    if not table.field.prizes:
        raise FieldError("ask", tr("{key} is missing", key="prizes"))
    return table.field.prizes


def _gamble(table: ExerciseTable) -> Gamble:
    prizes, board, state = _prizes(table), table.board_of(4, 4), table.state
    options = table.game.options(HERO) if state.to_act == HERO else None
    rivals = [seat for seat in state.live_seats if seat != HERO]
    call = options.call if isinstance(options, BettingOptions) else 0
    if not (call and table.open_hands and len(rivals) == 1):
        raise FieldError("ask", tr("this needs a bet from one player, and open_hands = true"))
    rival, pocket = rivals[0], table.face_up[rivals[0]]
    wins, losses = (
        len(winning_outs(one, [other], board))
        for one, other in ((table.pocket, pocket), (pocket, table.pocket))
    )
    if table.after(CALL).state.phase is Phase.BETTING:
        raise FieldError("ask", tr("the call must leave a player all in"))
    if wins + losses < len(unseen(board, table.pocket, pocket)):
        raise FieldError("ask", tr("no river card may split the pot"))
    dealt = zip(table.stacks, state.setup.stacks, state.players, strict=True)
    behind = [player.stack if began else chips for chips, began, player in dealt]
    pot = sum(table.stacks) - sum(behind)

    def worth(gain: int) -> StackValue:
        """The learner's stack changes by `gain`, and the rival takes the rest."""
        stacks = list(behind)
        stacks[HERO] += gain
        stacks[rival] += pot - gain
        return StackValue.of(HERO, stacks, prizes)

    prize = price_of(state, HERO).pot
    return Gamble(worth(0), worth(prize), worth(-call), wins / (wins + losses))


def prize_call(table: ExerciseTable, step: Fields) -> Question:
    """With one card to come and the hands face up."""
    gamble = _gamble(table)
    calls = gamble.called.money >= gamble.folded.money
    figures = {"call": gamble.called.money_text, "fold": gamble.folded.money_text}
    why = tr("On average, a call is worth {call} in prize money, and a fold {fold}.", **figures)
    if not calls and gamble.called.chips > gamble.folded.chips:
        why = paragraph(why, tr("The call gains chips, but it loses money."))
    hint = tr(
        "If you fold, your chips are worth {fold}. If you call, they are worth {won} when you win, "
        "and {lost} when you lose.",
        fold=gamble.folded.money_text,
        won=gamble.won.money_text,
        lost=gamble.lost.money_text,
    )
    options = [pgettext("action", "Fold"), pgettext("action", "Call")]
    return choose(options, int(calls), why, hint, fold_or_call(gamble))


def most_pressure(table: ExerciseTable, step: Fields) -> Question:
    """Who needs the best chance to call an all-in by the learner."""
    prizes, stacks = _prizes(table), table.stacks
    if table.seen or (table.hand and table.state.history):
        raise FieldError("ask", tr("this must be asked before the small blind is posted"))
    needs = {seat: chance_needed(stacks, prizes, seat, HERO) for seat in range(1, len(stacks))}
    shares = [round(100 * need) for need in needs.values()]
    if len(shares) < 2 or shares.count(max(shares)) > 1:
        raise FieldError("ask", tr("one of two or more opponents must have the most to lose"))
    seat = max(needs, key=needs.__getitem__)
    labels = (Caption(seat_spot(s), tr("Must win {share}", share=percent(needs[s]))) for s in needs)
    shown = Explanation.of(Ring(seat_spot(seat)), *labels)
    rule = tr("A player who can wait for shorter stacks to go out has the most to lose.")
    praise = Message("{name} should call only with a chance of {share} or more.")

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            words = tr(praise, name=player_name(seat), share=percent(needs[seat]))
            return Verdict(True, words, shown=shown)
        return Verdict(False, rule, shown=shown.marked(Stamp(seat_spot(answer[0]), right=False)))

    question = Question(Pick.SEATS, (seat,), judge, rule, tr("Click a player"), shown_hint=shown)
    # The figures are for whole stacks, so the table is shown before the blinds.
    return replace(question, first_hidden=1 if table.hand else None, reveals=False)
