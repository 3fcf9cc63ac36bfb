"""Stepping through a deal with every hand face up."""
