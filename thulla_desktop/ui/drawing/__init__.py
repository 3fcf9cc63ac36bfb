"""The canvas, and what it paints with."""
