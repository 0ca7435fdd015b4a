"""Where the standalone `holdem` begins."""

from multiprocessing import freeze_support

from holdem_desktop.cli.app import command_line

freeze_support()
command_line()
