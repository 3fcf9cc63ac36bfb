"""The expressions that a portrait has, and the words for the portraits that a person may choose."""

from enum import Enum, auto

from thulla_desktop.wording.i18n import _

STAR = "star"
"""The portrait of a player who has not chosen one."""


class Expression(Enum):
    CALM = auto()
    PLEASED = auto()
    SURPRISED = auto()
    RUEFUL = auto()
    THINKING = auto()


def gender_names() -> dict[str, str]:
    return {"": _("Not said"), "woman": _("Girl or woman"), "man": _("Boy or man")}


def own_portraits() -> dict[str, str]:
    """What each one shows, by its key."""
    return {
        STAR: _("Phulkari star"),
        "jasmine": _("Woman with a flower in her hair"),
        "quiff": _("Young man with brown hair"),
        "dupatta": _("Woman in a blue dupatta"),
        "turban": _("Man in a green turban"),
        "bob": _("Woman with short hair"),
        "silver": _("Man with silver hair"),
        "cap": _("Child in a white cap"),
        "plait": _("Girl with two plaits"),
        "patka": _("Boy in a red patka"),
        "scarf": _("Girl in a pink headscarf"),
        "glasses": _("Boy with glasses"),
        "shawl": _("Grandmother in a red dupatta"),
        "beard": _("Grandfather in a white turban"),
    }
