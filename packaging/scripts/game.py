"""Where the standalone game, and its worker, begin."""

import os
import sys

from holdem_desktop.__main__ import main

if sys.platform != "darwin":  # In place of PyInstaller's hook: see `contents.start_up`.
    below = "PySide6/plugins" if sys.platform == "win32" else "PySide6/Qt/plugins"
    os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/{below}"
main()
