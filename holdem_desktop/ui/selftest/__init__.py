"""`--self-test`: plays through the real window and opens every page."""
