"""A deal looked at again: its review, the analysis table, and learning from its mistakes."""

from thulla_desktop.scenes.review.analysis import AnalysisTable
from thulla_desktop.scenes.review.page import ReviewScene
from thulla_desktop.scenes.review.study import Study

__all__ = ["AnalysisTable", "ReviewScene", "Study"]
