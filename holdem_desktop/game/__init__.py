"""Hand after hand: the button, cash games, tournaments, and replaying a record."""
