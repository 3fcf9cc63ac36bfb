"""The journey of ten tables."""
