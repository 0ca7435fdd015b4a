import re

import pytest

from holdem_desktop.guide.glossary import runs, terms, unmarked
from holdem_desktop.text.pseudo import pseudo
from holdem_desktop.text.translation import Message, ngettext, tr
from tests.support.locales import speaking


@pytest.mark.parametrize("text", ["Fold", "The best five cards take the pot.", "Bet $12, or 50%!"])
def test_a_text_is_accented_and_35_percent_longer_in_the_same_number_of_words(text):
    assert not re.search("[A-Za-z]", pseudo(text))
    assert len(pseudo(text)) == round(1.35 * len(text))
    assert len(pseudo(text).split()) == len(text.split())


def test_places_are_kept_and_filled_as_they_are():
    with speaking("pseudo"):
        texts = (
            tr("{name} calls {amount}", name="Ann", amount="$5"),
            tr(Message("{name} folds", "action"), name="Bo"),
            ngettext("{count} hand", "{count} hands", 1200),
        )
    assert re.findall(r"[!-~]+", " ".join(texts)) == ["Ann", "$5", "Bo", "1,200"]


def test_every_form_of_every_term_still_links_and_shows_no_mark():
    for term in terms():
        for form in term.forms:
            for text in (f"A [{form}].", f"A *{form}*.", f"[This one|{form}] and *more*"):
                assert [run.term for run in runs(pseudo(text)) if run.term] == [term], text
                assert not re.search(r"[][|*A-Za-z]", unmarked(pseudo(text))), text
