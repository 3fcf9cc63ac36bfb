"""What every screen is built in: the app, pages, dialogs and lists."""
