"""The counting course: a method, a worked example and practice for each stage, and a test."""

from thulla_desktop.scenes.learn.course.contents import CourseScene
from thulla_desktop.scenes.learn.course.stage import CountingTestScene, StageScene

__all__ = ["CountingTestScene", "CourseScene", "StageScene"]
