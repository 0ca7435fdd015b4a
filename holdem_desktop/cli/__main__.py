from holdem_desktop.cli.app import main

main()
