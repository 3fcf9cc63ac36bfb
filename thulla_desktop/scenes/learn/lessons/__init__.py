"""Short lessons at the real table: the rules first, and then four tactics."""

from thulla_desktop.scenes.learn.lessons.contents import LessonsScene, start_lessons

__all__ = ["LessonsScene", "start_lessons"]
