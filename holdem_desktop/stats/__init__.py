"""The statistics of the user's hands. No Qt."""
