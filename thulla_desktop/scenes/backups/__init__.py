"""Backing up, restoring, and news of the saved data."""
