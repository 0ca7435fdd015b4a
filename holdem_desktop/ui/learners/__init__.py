"""Choosing among the people who share the program, and adding or removing one."""
