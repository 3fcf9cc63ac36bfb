"""The counting course: a method, a worked example and practice for each stage, and a test."""

from thulla_desktop.scenes.learn.course.contents import CourseScene
from thulla_desktop.scenes.learn.course.stage import CountingTest, StageScene, is_poor, remedies

__all__ = ["CountingTest", "CourseScene", "StageScene", "is_poor", "remedies"]
