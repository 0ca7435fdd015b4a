"""What is drawn on the table to explain it, as data. `ui/table/scene/` paints it."""
