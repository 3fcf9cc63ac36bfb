"""The window, widgets, text, card art, animation and sound."""
