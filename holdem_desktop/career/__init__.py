"""The career: its rooms, the coach's score, and moving between the rooms."""
