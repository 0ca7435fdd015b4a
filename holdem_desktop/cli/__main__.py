from holdem_desktop.cli.app import command_line

command_line()
