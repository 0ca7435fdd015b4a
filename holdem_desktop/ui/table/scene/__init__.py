"""The table as a QGraphicsScene: a picture of any view, and the motion between two."""
