import pytest

from holdem_desktop.guide.glossary import runs, unmarked, verbatim


@pytest.mark.parametrize(
    ("text", "shown", "links"),
    [
        (
            "The [Flop] and *quads*",
            "The Flop and quads",
            [("Flop", "flop"), ("quads", "four of a kind")],
        ),
        ("[gave up|fold] *le pot|Pot*", "gave up le pot", [("gave up", "fold"), ("le pot", "pot")]),
        ("[why] [this|that] *so*", "[why] [this|that] so", []),
        (verbatim("[me|pot] *bet*"), "[me|pot] *bet*", []),
    ],
)
def test_marks_link_their_words_and_other_brackets_stay(text, shown, links):
    assert unmarked(text) == shown
    assert [(run.text, run.term.id) for run in runs(text) if run.term] == links
