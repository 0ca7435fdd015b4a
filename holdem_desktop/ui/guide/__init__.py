"""The Guide: what is happening, your chances, and why a hand won."""
