"""Turns facts into translated sentences, for the screen, the voice and the command line."""
