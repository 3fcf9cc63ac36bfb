"""The day's practice: what is due, and then new work, for about ten minutes."""

from thulla_desktop.scenes.learn.today.run import TodaysPractice

__all__ = ["TodaysPractice"]
