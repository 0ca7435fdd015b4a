"""The expert: trained tables, tracked ranges, and solving where that is quick enough."""
