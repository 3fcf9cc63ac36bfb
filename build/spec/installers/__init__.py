"""Turns the game into a program folder, and that into each system's installer."""
