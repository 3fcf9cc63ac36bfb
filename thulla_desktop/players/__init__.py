"""Computer players. Each is given one seat's view, never the deal."""
