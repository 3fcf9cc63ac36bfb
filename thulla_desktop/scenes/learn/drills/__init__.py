"""Drills: tricks flash by, faster as the learner improves."""
