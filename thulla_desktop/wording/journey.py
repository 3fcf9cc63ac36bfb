"""The journey's places and goals."""

from thulla_desktop.session.journey import LEAST_ACCURACY, Goal
from thulla_desktop.wording.i18n import _


def place_name(key: str) -> str:
    return {
        "courtyard": _("The courtyard"),
        "rooftop": _("The rooftop"),
        "tea_stall": _("The tea stall"),
        "train": _("The train"),
        "orchard": _("The orchard"),
        "hostel": _("The hostel"),
        "wedding": _("The wedding"),
        "harvest": _("The harvest"),
        "haveli": _("The haveli"),
        "mela": _("The mela"),
    }[key]


def goal_words(goal: Goal) -> str:
    return {
        Goal.PASS: _("To pass, lose one deal at most."),
        Goal.NO_LOSS: _("Lose no deal."),
        Goal.ACCURACY: _("Pass with an accuracy of {score} or more.").format(score=LEAST_ACCURACY),
    }[goal]


def star_count(won: int, count: int) -> str:
    return _("Stars: {won} of {count}").format(won=won, count=count)
