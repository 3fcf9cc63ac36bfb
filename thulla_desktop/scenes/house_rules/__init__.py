"""Choosing and reading the house rules."""
