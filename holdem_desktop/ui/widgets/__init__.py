"""Controls. They show what the models say, and hold no rule."""
