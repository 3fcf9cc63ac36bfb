"""Entering a deal that was played at a real table."""
