"""Hints and teaching, as facts for the scenes to put into words."""
