"""Why one hand beats another, or why they split."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from holdem_desktop.engine.cards import Cards, rank_name, rank_plural
from holdem_desktop.engine.ranking import Category, MadeHand, Strength, best_hand
from holdem_desktop.text.cards import rank_with_article
from holdem_desktop.text.hands import hand_with_article
from holdem_desktop.text.sentences import listed

YOU = "You"
TITLES = {
    Category.STRAIGHT_FLUSH: "Straight flush",
    Category.FOUR_OF_A_KIND: "Four of a kind",
    Category.FULL_HOUSE: "Full house",
    Category.FLUSH: "Flush",
    Category.STRAIGHT: "Straight",
    Category.THREE_OF_A_KIND: "Three of a kind",
    Category.TWO_PAIR: "Two pair",
    Category.PAIR: "One pair",
    Category.HIGH_CARD: "High card",
}
"""Best first."""
MADE_OF = {
    Category.STRAIGHT_FLUSH: "five ranks in a row, all of one suit",
    Category.FULL_HOUSE: "three of one rank and two of another",
    Category.FLUSH: "five cards of one suit",
    Category.STRAIGHT: "five ranks in a row",
}
"""The kinds that take all five cards, and whose names do not say what they are."""
_COMBINATION = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
_PLACES = ("first", "second", "third", "fourth", "fifth")


class Reason(Enum):
    CATEGORY = "The better kind of hand wins"
    RANK = "The higher cards win"
    KICKER = "The kicker decides"
    SPLIT = "Equal hands split the pot"
    BOARD = "The board plays"


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    pocket: Cards
    hand: MadeHand

    @staticmethod
    def of(name: str, pocket: Cards, board: Cards) -> "Contender":
        # The board comes first, so that a pocket card plays only if it adds something.
        return Contender(name, pocket, best_hand(board + pocket))

    @property
    def plays_the_board(self) -> bool:
        return not set(self.pocket) & set(self.hand.five)


@dataclass(frozen=True, slots=True)
class ShowdownExplanation:
    reason: Reason
    text: str
    winners: tuple[Contender, ...]
    runner_up: Contender | None
    """The best of the losers."""
    deciding: tuple[int, ...] = ()
    """The places, in the winner's five and the runner-up's, of the cards that decide."""

    @property
    def compared(self) -> tuple[Contender, ...]:
        """The hands to lay side by side."""
        if self.runner_up is None or len(self.winners) > 1:
            return self.winners
        return self.winners[0], self.runner_up


def combination_size(category: Category) -> int:
    """How many of the five make the combination; the rest are kickers."""
    return _COMBINATION.get(category, 5)


def a_category(category: Category) -> str:
    title = TITLES[category].lower()
    return f"a {title}" if category in MADE_OF else title


def explain(contenders: Sequence[Contender]) -> ShowdownExplanation:
    """For two or more hands on one board."""
    ordered = sorted(contenders, key=lambda each: each.hand.strength, reverse=True)
    winners = tuple(each for each in ordered if each.hand.strength == ordered[0].hand.strength)
    runner_up = ordered[len(winners)] if len(winners) < len(ordered) else None
    if len(winners) > 1 or runner_up is None:
        return _split(winners, runner_up)
    winner = winners[0]
    ours, theirs = winner.hand.strength, runner_up.hand.strength
    if ours.category is not theirs.category:
        text = (
            f"{_has(winner)} {hand_with_article(ours)}. {_has(runner_up)} {hand_with_article(theirs)}. "
            f"{a_category(ours.category).capitalize()} beats {a_category(theirs.category)}."
        )
        deciding = tuple(range(combination_size(ours.category)))
        return ShowdownExplanation(Reason.CATEGORY, text, winners, runner_up, deciding)
    place = next(n for n, (a, b) in enumerate(zip(ours.ranks, theirs.ranks, strict=True)) if a != b)
    kicker = place >= combination_size(ours.category)
    text = (_kicker if kicker else _higher)(ours, theirs, place)
    deciding = tuple(n for n, rank in enumerate(ours.ranks) if rank == ours.ranks[place])
    text = f"{_both((winner, runner_up))} {text}, so {_wins(winner)}."
    return ShowdownExplanation(
        Reason.KICKER if kicker else Reason.RANK, text, winners, runner_up, deciding
    )


def _has(contender: Contender) -> str:
    return "You have" if contender.name == YOU else f"{contender.name} has"


def _wins(contender: Contender) -> str:
    return "you win" if contender.name == YOU else f"{contender.name} wins"


def _both(contenders: Sequence[Contender]) -> str:
    names = sorted((each.name for each in contenders), key=lambda name: name != YOU)
    return f"{listed(names)} {'both' if len(names) == 2 else 'all'}"


def _kicker(ours: Strength, theirs: Strength, place: int) -> str:
    beats = f"{rank_with_article(ours.ranks[place])} beats {rank_with_article(theirs.ranks[place])}"
    number = place - combination_size(ours.category)
    if not number:
        return f"have {hand_with_article(ours)}. The kicker, the best card left over, breaks the tie: {beats}"
    same = ("first is", "first two are", "first three are")[number - 1]
    return (
        f"have {hand_with_article(ours)}. Of the kickers, the cards left over, the {same} the same. "
        f"The next one breaks the tie: {beats}"
    )


def _higher(ours: Strength, theirs: Strength, place: int) -> str:
    high, low = ours.ranks[place], theirs.ranks[place]
    one = f"{rank_with_article(high)} beats {rank_with_article(low)}"
    many = f"{rank_plural(high)} beat {rank_plural(low)}"
    both, top = f"have {a_category(ours.category)}", rank_plural(ours.ranks[0])
    match ours.category:
        case Category.HIGH_CARD:
            return f"have no pair or better. The highest card counts: {one}"
        case Category.TWO_PAIR if place:
            return f"{both}, with {top} on top. The second pair counts: {many}"
        case Category.TWO_PAIR:
            return f"{both}. The higher pair counts first: {many}"
        case Category.FULL_HOUSE if place:
            return f"{both} with three {top}. The pair counts next: {many}"
        case Category.FULL_HOUSE:
            return f"{both}. The three of a kind counts first: {many}"
        case Category.FLUSH if place:
            return (
                f"{both}. Its cards count from the top, and the {_PLACES[place]} one differs: {one}"
            )
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            wheel = " (in 5-4-3-2-A the ace is low)" * (low == 5)
            return f"{both}. The top card counts: {one}{wheel}"
        case _:
            return f"{both}. The higher rank counts: {many}"


def _split(winners: tuple[Contender, ...], runner_up: Contender | None) -> ShowdownExplanation:
    hand = winners[0].hand
    who, what = _both(winners), hand_with_article(hand.strength)
    if all(each.plays_the_board for each in winners):
        text = f"{who} play the board, which makes {what}. No pocket card improves it"
        return ShowdownExplanation(
            Reason.BOARD, f"{text}, so the pot is split.", winners, runner_up
        )
    kickers = [
        rank_name(card.rank) for card in hand.five[combination_size(hand.strength.category) :]
    ]
    text = f"{who} have {what}"
    if kickers:
        text += f", with the same kicker{'s' * (len(kickers) > 1)}: {listed(kickers)}"
    spare = {tuple(sorted(c.rank for c in w.pocket if c not in w.hand.five)) for w in winners}
    rule = "Only five cards count" if len(spare) > 1 else "All suits are equal"
    return ShowdownExplanation(
        Reason.SPLIT, f"{text}. {rule}, so the pot is split.", winners, runner_up
    )
