"""Turns the game into a program folder, and that into each system's installer."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
