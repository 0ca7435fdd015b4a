"""The Practise section: the trainer, the charts, the free table, the drills and Explore."""
