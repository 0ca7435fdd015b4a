"""The Progress section: statistics and charts."""
