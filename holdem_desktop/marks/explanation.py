"""An explanation is a row of still pictures. The scene moves from each to the next."""

from dataclasses import dataclass, replace

from holdem_desktop.engine.view import Frame
from holdem_desktop.marks.diagram import Diagram
from holdem_desktop.marks.mark import DIAGRAM, Mark, Marks, TableSpot
from holdem_desktop.text.sentences import paragraph

QUICK, USUAL, SLOW = 550, 950, 1400
"""Milliseconds from one beat to the next, at normal speed."""


@dataclass(frozen=True, slots=True)
class Beat:
    marks: Marks = ()
    diagram: Diagram | None = None
    frame: Frame | None = None
    """Shown in place of the table's own. It holds nothing that the viewer may not see."""
    words: str = ""
    """What it adds to the picture, for a screen reader."""
    length: int = USUAL
    gone: tuple[int, ...] = ()
    """Seats whose players have lost their chips by the time of its frame."""


@dataclass(frozen=True, slots=True)
class Explanation:
    beats: tuple[Beat, ...]
    text: str = ""
    """What the coach says of it, where no lesson has words of its own. It is plain text."""
    subject: TableSpot | None = None
    """What the coach's bubble points at."""

    @staticmethod
    def of(*marks: Mark, text: str = "") -> "Explanation":
        """One picture, about the thing that its first mark is on."""
        return Explanation((Beat(marks),), text, marks[0].spot if marks else None)

    @staticmethod
    def drawn(beats: list[Beat], text: str = "") -> "Explanation":
        """About the diagram in which it ends."""
        return Explanation(tuple(beats), text, DIAGRAM)

    @property
    def still(self) -> Beat:
        """The last beat tells the whole story, so it is the picture for reduced motion."""
        return self.beats[-1]

    @property
    def hides_the_table(self) -> bool:
        return any(beat.diagram or beat.frame for beat in self.beats)

    @property
    def length(self) -> int:
        return sum(beat.length for beat in self.beats[:-1])

    @property
    def spoken(self) -> str:
        return paragraph(*(beat.words for beat in self.beats))

    def marked(self, *marks: Mark) -> "Explanation":
        """With these added to its last picture."""
        still = replace(self.still, marks=self.still.marks + marks)
        return replace(self, beats=(*self.beats[:-1], still))
