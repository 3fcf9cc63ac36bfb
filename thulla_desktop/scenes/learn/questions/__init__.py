"""Asking about the cards at the table, and showing why an answer is right."""
