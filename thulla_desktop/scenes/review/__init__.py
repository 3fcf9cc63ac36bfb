"""The review of a finished deal: a chart of the chance of losing, and the costliest decisions."""

from thulla_desktop.scenes.review.summary import ReviewScene, open_review

__all__ = ["ReviewScene", "open_review"]
