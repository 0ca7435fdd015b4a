"""Offline makers of the tables in `resources/tables/`. The game never imports them."""
