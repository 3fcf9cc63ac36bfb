"""Finished deals and unfinished games."""
