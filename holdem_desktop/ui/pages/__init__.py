"""The pages of the window, and the sheets that open over them."""
