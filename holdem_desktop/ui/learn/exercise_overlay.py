"""What an exercise lays over the table: its cards, what can be picked, and what has been."""

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.lesson import Exercise
from holdem_desktop.lessons.question import BURN_PLACE, Pick
from holdem_desktop.text.hands import hand_title
from holdem_desktop.ui.learn.step_state import StepPhase, StepState
from holdem_desktop.ui.table.overlay import BURN_PILE, Overlay, Slots, Target
from holdem_desktop.ui.table.seat_status import Status, Tone


def pickable(pick: Pick, seats: int, board: Cards, pocket: Cards) -> dict[Target, int]:
    """The places on the table that make up such an answer, each with what it stands for."""
    match pick:
        case Pick.SEATS:
            return {Target(seat): seat for seat in range(seats)}
        case Pick.CARDS:
            shared: dict[Target, int] = {Target(None, n): card for n, card in enumerate(board)}
            return shared | {Target(HERO, n): card for n, card in enumerate(pocket)}
        case Pick.PLACES:
            return {Target(None, n): n for n in range(len(board), 5)} | {BURN_PILE: BURN_PLACE}
    return {}


def exercise_overlay(exercise: Exercise, now: StepState, places: dict[Target, int]) -> Overlay:
    question, asking = now.step.question, now.phase is StepPhase.ASKING
    answered = now.phase is StepPhase.ANSWERED
    pockets: dict[int, Slots] = dict(exercise.pockets)
    if question.pick is Pick.POCKET:
        pockets[HERO] = (*now.picked, None, None)[:2]
    winning = now.verdict.winning if now.verdict and answered else ()
    labels = {seat: Status(text, Tone.PLAIN) for seat, text in exercise.labels.items()}
    if exercise.board and winning and (question.pick is Pick.POCKET or not question.names_hands):
        labels = _hand_names(exercise.board, pockets) | labels
    targets = {value: target for target, value in places.items()}
    chosen = tuple(targets[value] for value in now.picked if value in targets)
    prize = question.solution * answered if question.for_the_pot and not exercise.frames else None
    return Overlay(
        pockets,
        exercise.board,
        labels=labels,
        winning=winning,
        counting=_in_a_best_five(exercise, now) if question.pick is Pick.SEATS else (),
        targets=tuple(places) if asking else (),
        chosen=chosen if asking or question.pick is Pick.SEATS else (),
        ordered=question.ordered,
        cursor=now.cursor if asking else None,
        prize=prize,
        burned=_burned(now),
        names_contenders=question.names_contenders or answered,
        names_hands=question.names_hands or answered,
        real_game=False,
    )


def _in_a_best_five(exercise: Exercise, now: StepState) -> Cards:
    board, pockets = exercise.board, list(exercise.pockets.values())
    if exercise.frames and now.step.asked_at:
        state = exercise.frames[now.step.asked_at - 1].view.state
        board, pockets = state.board, [player.shown for player in state.players if player.shown]
    return tuple(card for pocket in pockets if board for card in best_hand(board + pocket).five)


def _burned(now: StepState) -> int | None:
    """The burn card is on the table before the cards that it was burned for."""
    question = now.step.question
    if question.burned is None or (now.phase is StepPhase.DEALING and not question.reveals):
        return None
    return question.burned[now.phase is StepPhase.ANSWERED]


def _hand_names(board: Cards, pockets: dict[int, Slots]) -> dict[int, Status]:
    hands = {
        seat: best_hand(board + tuple(card for card in cards if card is not None)).strength
        for seat, cards in pockets.items()
    }
    best = max(hands.values())
    return {
        seat: Status(hand_title(hand), Tone.WINNER if hand == best else Tone.PLAIN)
        for seat, hand in hands.items()
    }
