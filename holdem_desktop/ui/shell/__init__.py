"""The application and its one window, which holds the sections together."""
