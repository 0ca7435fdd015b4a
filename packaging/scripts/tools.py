"""Where the standalone `holdem` begins."""

from multiprocessing import freeze_support

from holdem_desktop.cli.app import main

freeze_support()
main()
