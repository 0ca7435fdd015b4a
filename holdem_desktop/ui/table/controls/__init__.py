"""The betting controls under the table."""
