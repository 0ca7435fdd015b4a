"""The Hands section: the list, the replayer, import and export."""
