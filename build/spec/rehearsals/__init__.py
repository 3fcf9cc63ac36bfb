"""Runs on one Linux machine what the release workflow will run on GitHub's."""
