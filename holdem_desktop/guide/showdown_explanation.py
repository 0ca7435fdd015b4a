"""Why one hand beats another, or why they split."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from holdem_desktop.engine.cards import ACE, Cards
from holdem_desktop.engine.ranking import Category, MadeHand, Strength, best_hand
from holdem_desktop.text.cards import rank_with_article, rank_word, ranks_word
from holdem_desktop.text.hands import category_with_article, hand_with_article
from holdem_desktop.text.sentences import listed, paragraph, sentence_case
from holdem_desktop.text.translation import Message, ngettext, tr

MADE_OF = {
    Category.STRAIGHT_FLUSH: Message("five ranks in a row, all of one suit"),
    Category.FULL_HOUSE: Message("three of one rank and two of another"),
    Category.FLUSH: Message("five cards of one suit"),
    Category.STRAIGHT: Message("five ranks in a row"),
}
"""The kinds that take all five cards, and whose names do not say what they are."""
_COMBINATION = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
_KICKER_RULES = (
    # Translators: a text that ends in a colon is followed by "a king beats a queen, so you win."
    Message("The kicker, the best card left over, breaks the tie:"),
    Message(
        "Of the kickers, the cards left over, the first is the same. The next one breaks the tie:"
    ),
    Message(
        "Of the kickers, the cards left over, the first two are the same. "
        "The next one breaks the tie:"
    ),
    Message(
        "Of the kickers, the cards left over, the first three are the same. "
        "The next one breaks the tie:"
    ),
)
_TOP_CARD_RULES = (
    # Translators: a text that ends in a colon is followed by "a king beats a queen, so you win."
    Message("The top card counts:"),
    Message("Its cards count from the top, and the second one differs:"),
    Message("Its cards count from the top, and the third one differs:"),
    Message("Its cards count from the top, and the fourth one differs:"),
    Message("Its cards count from the top, and the fifth one differs:"),
)
_HAVE = (
    Message("You and {names} both have {hand}."),
    Message("You, {names} all have {hand}."),
    Message("{names} both have {hand}."),
    Message("{names} all have {hand}."),
)
_PLAY_THE_BOARD = (
    Message("You and {names} both play the board, which makes {hand}."),
    Message("You, {names} all play the board, which makes {hand}."),
    Message("{names} both play the board, which makes {hand}."),
    Message("{names} all play the board, which makes {hand}."),
)


class Reason(Enum):
    """What decides a showdown. `tr(reason.value)` is its heading."""

    CATEGORY = Message("The better kind of hand wins").text
    RANK = Message("The higher cards win").text
    KICKER = Message("The kicker decides").text
    SPLIT = Message("Equal hands split the pot").text
    BOARD = Message("The board plays").text


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    pocket: Cards
    hand: MadeHand
    you: bool = False
    """Whether this is the user."""

    @staticmethod
    def of(name: str, pocket: Cards, board: Cards, *, you: bool = False) -> "Contender":
        # The board comes first, so that a pocket card plays only if it adds something.
        return Contender(name, pocket, best_hand(board + pocket), you)

    def describe(self) -> str:
        text = Message("You have {hand}.") if self.you else Message("{name} has {hand}.")
        return tr(text, name=self.name, hand=hand_with_article(self.hand.strength))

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
        better, worse = (category_with_article(hand.category) for hand in (ours, theirs))
        rule = sentence_case(tr("{better} beats {worse}.", better=better, worse=worse))
        text = paragraph(winner.describe(), runner_up.describe(), rule)
        deciding = tuple(range(combination_size(ours.category)))
        return ShowdownExplanation(Reason.CATEGORY, text, winners, runner_up, deciding)
    place = next(n for n, (a, b) in enumerate(zip(ours.ranks, theirs.ranks, strict=True)) if a != b)
    if (kicker := place - combination_size(ours.category)) >= 0:
        reason, hand, rule = Reason.KICKER, hand_with_article(ours), tr(_KICKER_RULES[kicker])
    else:
        reason, (hand, rule) = Reason.RANK, _shared_hand_and_rule(ours, place)
    both = _about_all((winner, runner_up), _HAVE, hand)
    text = paragraph(both, rule, _outcome(winner, theirs, place))
    deciding = tuple(n for n, rank in enumerate(ours.ranks) if rank == ours.ranks[place])
    return ShowdownExplanation(reason, text, winners, runner_up, deciding)


def _about_all(players: Sequence[Contender], texts: Sequence[Message], hand: str) -> str:
    """`texts` are for two players and for more: first with the user, then without."""
    names = [each.name for each in players if not each.you]
    for_two, for_more = texts[:2] if len(names) < len(players) else texts[2:]
    return tr(for_two if len(players) == 2 else for_more, names=listed(names), hand=hand)


def _shared_hand_and_rule(ours: Strength, place: int) -> tuple[str, str]:
    """What both players have, and the rule by which the card at `place` decides."""
    hand, top = category_with_article(ours.category), ranks_word(ours.ranks[0])
    match ours.category:
        case Category.HIGH_CARD:
            return tr("no pair or better"), tr("The highest card counts:")
        case Category.TWO_PAIR if place:
            return tr("two pair, with {ranks} on top", ranks=top), tr("The lower pair counts:")
        case Category.TWO_PAIR:
            return hand, tr("The higher pair counts first:")
        case Category.FULL_HOUSE if place:
            return tr("a full house with three {ranks}", ranks=top), tr("The pair counts next:")
        case Category.FULL_HOUSE:
            return hand, tr("The three of a kind counts first:")
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return hand, tr(_TOP_CARD_RULES[place])
    return hand, tr("The higher rank counts:")


def _outcome(winner: Contender, theirs: Strength, place: int) -> str:
    ranks, word = winner.hand.strength.ranks, rank_with_article
    high, low = ranks[place], theirs.ranks[place]
    if ranks.count(high) > 1:
        word = ranks_word
        # Translators: after a colon. The places are plural: "kings beat queens".
        you = Message("{high} beat {low}, so you win.")
        named = Message("{high} beat {low}, so {name} wins.")
    elif theirs.ranks == (5, 4, 3, 2, ACE):
        you = Message("{high} beats {low} (in 5-4-3-2-A the ace is low), so you win.")
        named = Message("{high} beats {low} (in 5-4-3-2-A the ace is low), so {name} wins.")
    else:
        # Translators: after a colon. "a king beats a queen".
        you = Message("{high} beats {low}, so you win.")
        named = Message("{high} beats {low}, so {name} wins.")
    return tr(you if winner.you else named, name=winner.name, high=word(high), low=word(low))


def _split(winners: tuple[Contender, ...], runner_up: Contender | None) -> ShowdownExplanation:
    made = winners[0].hand
    hand = hand_with_article(made.strength)
    if all(each.plays_the_board for each in winners):
        rule = tr("No pocket card improves it, so the pot is split.")
        text = paragraph(_about_all(winners, _PLAY_THE_BOARD, hand), rule)
        return ShowdownExplanation(Reason.BOARD, text, winners, runner_up)
    if kickers := made.five[combination_size(made.strength.category) :]:
        hand = ngettext(
            "{hand}, with the same kicker: {ranks}",
            "{hand}, with the same kickers: {ranks}",
            len(kickers),
            hand=hand,
            ranks=listed([rank_word(card.rank) for card in kickers]),
        )
    spare = {tuple(sorted(c.rank for c in w.pocket if c not in w.hand.five)) for w in winners}
    rule = tr("All suits are equal, so the pot is split.")
    if len(spare) > 1:
        rule = tr("Only five cards count, so the pot is split.")
    text = paragraph(_about_all(winners, _HAVE, hand), rule)
    return ShowdownExplanation(Reason.SPLIT, text, winners, runner_up)
