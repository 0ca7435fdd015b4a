"""Open Hand History: JSON objects, one after another."""
