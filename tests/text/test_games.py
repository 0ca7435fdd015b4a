from decimal import Decimal

import pytest

from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.text.games import blinds_text, game_text, pot_title, the_pot
from holdem_desktop.text.pseudo import pseudo
from tests.support.locales import speaking

CENTS = Money(Decimal("0.01"), "$")


@pytest.mark.parametrize(
    ("structure", "locale", "text"),
    [
        (Structure.LIMIT, "en_US", "Limit $0.50/$1"),
        (Structure.NO_LIMIT, "en_US", "No-limit $0.25/$0.50"),
        (Structure.POT_LIMIT, "pt_BR", "Pot-limit $0,25/$0,50"),
    ],
)
def test_limit_is_named_by_its_bets_and_the_others_by_their_blinds(structure, locale, text):
    with speaking(locale=locale):
        assert game_text(Rules(structure, 25, 50, money=CENTS)) == text


def test_the_name_of_the_game_is_translated():
    with speaking("pseudo"):
        assert game_text(Rules(Structure.NO_LIMIT, 1, 2)) == f"{pseudo('No-limit')} 1/2"


def test_an_ante_follows_the_blinds():
    assert blinds_text(Rules(Structure.LIMIT, 500, 1000)) == "500/1,000"
    with speaking(locale="de"):
        assert blinds_text(Rules(Structure.LIMIT, 500, 1000, 100)) == "500/1.000, ante 100"


@pytest.mark.parametrize(
    ("index", "pots", "title", "phrase"),
    [
        (0, 1, "Pot", "the pot"),
        (0, 2, "Main pot", "the main pot"),
        (1, 2, "Side pot", "the side pot"),
        (1, 3, "Side pot 1", "side pot 1"),
    ],
)
def test_side_pots_are_numbered_only_if_there_are_several(index, pots, title, phrase):
    assert (pot_title(index, pots), the_pot(index, pots)) == (title, phrase)
