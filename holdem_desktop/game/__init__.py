"""Tables, cash games, tournaments, hand records and their replay."""
