"""The table that play, lessons and replays share: its model, scene and controls."""
