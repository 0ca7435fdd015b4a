"""One recorded hand, taken over and played out. Nothing of it is saved."""

from collections.abc import Callable

from holdem_desktop.ui.play.live_game import LiveGame
from holdem_desktop.ui.table.prompt import WATCHING, Offer, Prompt, Request


class LivePractice(LiveGame):
    def start(self) -> None:
        super().start()
        self.model.noticed.emit("Any card that the record lacks has been dealt at random")

    def leave(self) -> None:
        self._end()

    def _save(self, then: Callable[[], object] | None = None) -> None:
        if then:
            then()

    def _onlooker(self) -> Prompt:
        return WATCHING

    def _between_hands(self) -> None:
        again, back = (
            Offer("Try again", "R", Request.AGAIN),
            Offer("Back to replay", "Space", Request.LEAVE),
        )
        self.model.ask(Prompt("Practice does not count toward your results.", (None, again, back)))

    def _requested(self, request: Request) -> None:
        if request is Request.AGAIN:
            self.table = self.table.terms.open(self.table.company)
            self.start()
        else:
            super()._requested(request)

    def _end(self) -> None:
        self.close()
        self.ended.emit()
