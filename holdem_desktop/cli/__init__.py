"""The `holdem` command. It never loads Qt."""
