"""The lessons' scripts."""
