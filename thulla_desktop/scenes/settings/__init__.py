"""The settings, and the choice of language."""
