"""Explanations of the rules, for the Guide, the lessons and the coach. No Qt."""
