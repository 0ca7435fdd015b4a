"""Running work in another process. No Qt."""
