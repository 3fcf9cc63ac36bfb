"""The operating system's side: the window, input and sound."""
