"""How light and smooth the game is, beside GNOME's Aisleriot."""
