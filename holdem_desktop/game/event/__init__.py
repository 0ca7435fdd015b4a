"""A tournament as a whole: its structure, its field of players, its tables and its prizes."""
