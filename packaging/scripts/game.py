"""Where the standalone game, and its worker, begin."""

import os
import sys
from importlib import import_module

from holdem_desktop.__main__ import main

if {"--multiprocessing-fork", "-c"} & set(sys.argv):  # How multiprocessing runs this again.
    import_module("pyi_rth_multiprocessing")
    import_module("multiprocessing").freeze_support()
if sys.platform != "darwin":  # In place of PyInstaller's hook: see `contents.start_up`.
    below = "PySide6/plugins" if sys.platform == "win32" else "PySide6/Qt/plugins"
    os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/{below}"
main()
