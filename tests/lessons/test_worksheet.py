"""The answers on paper, against pokerkit."""

from itertools import combinations

from pokerkit import StandardHighHand

from holdem_desktop.engine.cards import DECK, spell
from holdem_desktop.lessons.drills import DRILLS
from holdem_desktop.lessons.worksheet import worksheet


def made(pocket, board):
    return StandardHighHand.from_game(spell(pocket), spell(board))


def test_every_answer_is_right():
    for each in (exercise for seed in range(2) for exercise in worksheet(DRILLS, 24, seed)):
        pockets = [pocket for _, pocket in each.hands]
        rest = [card for card in DECK if card not in sum(pockets, each.board)]
        if each.ask == "name":
            label = made(pockets[0], each.board).entry.label.value
            assert each.answer == label
        elif each.ask == "winner":
            hands = {name: made(pocket, each.board) for name, pocket in each.hands}
            winners = [name for name, hand in hands.items() if hand == max(hands.values())]
            assert each.answer == ("The pot is shared" if winners[1:] else winners[0])
        elif each.ask == "outs":
            own, rival = pockets
            wins = (c for c in rest if made(own, (*each.board, c)) > made(rival, (*each.board, c)))
            assert set(each.answer_cards) == set(wins)
        elif each.board[0] % 3 == 0:  # A third of them, since pokerkit is slow.
            best = max(made(pocket, each.board) for pocket in combinations(rest, 2))
            assert made(each.answer_cards, each.board) == best


def test_a_sheet_is_fresh_unless_it_has_the_same_number():
    one, again, other = (worksheet(DRILLS, 8, seed) for seed in (1, 1, 2))
    assert one == again
    assert not {each.board for each in one} & {each.board for each in other}
