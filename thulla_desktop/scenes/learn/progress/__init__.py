"""How a learner is getting on, with a way from each weakness to its practice."""

from thulla_desktop.scenes.learn.progress.page import ProgressScene

__all__ = ["ProgressScene"]
