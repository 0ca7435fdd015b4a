import gc
import threading
import weakref

from PySide6.QtCore import QObject

from holdem_desktop.ui.shell.garbage_collector import GarbageCollector


def test_a_busy_thread_destroys_no_qt_object(qtbot):
    gc.enable()
    owner, destroyed_on = QObject(), []
    collector = GarbageCollector(owner)
    garbage = QObject()
    garbage.cycle = garbage
    weakref.finalize(garbage, lambda: destroyed_on.append(threading.current_thread()))
    del garbage
    busy = threading.Thread(target=lambda: [[] for _ in range(100_000)])
    busy.start()
    busy.join()
    assert destroyed_on == []
    qtbot.waitUntil(lambda: bool(destroyed_on), timeout=60_000)
    collector.stop()
    assert destroyed_on == [threading.main_thread()]
