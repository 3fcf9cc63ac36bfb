"""Players that follow fixed habits, and need no NumPy."""
