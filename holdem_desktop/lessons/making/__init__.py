"""Making a lesson in the window: its draft, its checks, and the words for what is clicked."""
