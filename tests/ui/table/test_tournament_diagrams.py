"""The small tables and the bars of prize money, as the scene draws them."""

from random import Random

import pytest

from holdem_desktop.lessons.course import chapter_named
from holdem_desktop.ui.table.scene.choreography import choreograph
from holdem_desktop.ui.table.scene.diagrams.sprites import FaceSprite
from holdem_desktop.ui.table.scene.picture import Composer
from holdem_desktop.ui.table.table_text import TableText
from tests.support.locales import speaking
from tests.support.seatings import random_moves
from tests.ui.screen import words_on
from tests.ui.table.test_marks import WHOLE


def drawings(shown):
    roster = chapter_named("bubble").exercises[0].roster
    text = TableText(roster, roster.rules, in_big_blinds=False)
    return [Composer(text, None, None, False, beat=beat) for beat in shown.beats if beat.diagram]


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_every_diagram_lies_on_the_table_with_its_words_whole(themed, language):
    with speaking(language):
        shown = [each for _, _, each in random_moves(Random(2), 40)]
        for step in (each.steps[0] for each in chapter_named("bubble").exercises):
            shown += [step.show, step.question.judge(step.question.solution).shown]
        pictures = [drawing.picture() for each in shown if each for drawing in drawings(each)]
        pieces = [piece for picture in pictures for piece in picture.values()]
        assert all(WHOLE.contains(piece.box) for piece in pieces)
        words = words_on({piece.sprite for piece in pieces})
        assert [each for each, whole in words.items() if not whole] == []


def test_a_player_who_moves_glides_to_the_new_seat(themed):
    *_, before, after = drawings(chapter_named("bubble").exercises[1].steps[0].show)
    moves = choreograph(None, before.picture(), after.picture(), after)
    gliding = [
        move.last.sprite for move in moves if move.duration and move.first.at != move.last.at
    ]
    assert [sprite.name for sprite in gliding if isinstance(sprite, FaceSprite)] == ["Fox"]
