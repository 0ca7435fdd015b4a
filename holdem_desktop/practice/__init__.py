"""The trainer, the charts and the free table, without Qt."""
