"""What the window knows, as Qt models. The scene and the widgets hang on their signals."""
