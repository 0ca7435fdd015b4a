"""The real program, playing by itself until it is killed. It prints all that it has shown."""

import sys
from random import random

from PySide6.QtCore import QTimer

from holdem_desktop.__main__ import main
from holdem_desktop.engine.events import Acted
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.navigation import PlayNow
from holdem_desktop.ui.play.live_tournament import LiveTournament
from holdem_desktop.ui.shell.window import Window


def go(window, destination, usual=Window.go):
    usual(window, destination)
    if not isinstance(destination, PlayNow):
        return
    page = window.sections["play"].table_page
    model = page.model

    def tell(frame):
        if isinstance(frame.event, Acted):
            print(model.hand_number, len(frame.view.state.history))
            sys.stdout.flush()

    def answer():
        options = model.prompt.betting
        folds = options and options.call and isinstance(page.game, LiveTournament)
        stay = Command.FOLD if folds else Command.CHECK_OR_CALL
        commands = (stay, Command.MUCK, Command.TO_RESULT, Command.SKIP)
        if (
            isinstance(page.game, LiveTournament)
            and page.game.table.state.move
            and random() < 0.998
        ):
            return  # So that kills fall while a move waits, too.
        if not (model.waiting_for_user and any(map(page.controls.model.press, commands))):
            model.skip()

    def tell_of_field():
        if isinstance(page.game, LiveTournament) and page.game.table.over:
            print(model.hand_number, 0, flush=True)

    model.published.connect(tell)
    model.changed.connect(tell_of_field)
    page.ended.connect(lambda: print("0 0\n0 0", flush=True))
    timer = QTimer(window, interval=1)
    timer.timeout.connect(answer)
    timer.start()


if __name__ == "__main__":
    Window.go = go
    main()
