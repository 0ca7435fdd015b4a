"""Translation, and the wording of numbers, cards, hands and events."""
