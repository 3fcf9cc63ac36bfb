"""Each feat's name, and what it asks."""

from thulla_desktop.session.feats import Feat
from thulla_desktop.wording.i18n import _


def feat_words() -> dict[Feat, tuple[str, str]]:
    return {
        Feat.THULLA: (_("First thulla"), _("Give a thulla, and get away.")),
        Feat.FIRST_AWAY: (_("First out of the door"), _("Get away before everyone else.")),
        Feat.NO_PICKUP: (_("Clean run"), _("Get away three deals running with no pickup.")),
        Feat.PARTING_THULLA: (_("Parting gift"), _("Get away by giving a thulla of four cards.")),
        Feat.OPEN_HANDED: (
            _("Open-handed"),
            _("Give everyone a thulla, at four seats or more, and get away."),
        ),
        Feat.BIG_THULLA: (_("A full basket"), _("Give a thulla of six cards, and get away.")),
        Feat.TWENTY_CARDS: (_("Heavy load"), _("Get away after holding twenty cards.")),
        Feat.COMEBACK: (_("Comeback"), _("Reach the last two with five more cards, and get away.")),
        Feat.AFTER_A_DRAW: (_("Second wind"), _("Get away after having to draw a card.")),
        Feat.AFTER_A_TAKE: (_("Good neighbour"), _("Take another player’s hand, and get away.")),
        Feat.FIRST_OF_EIGHT: (_("Through the crowd"), _("Get away first at a table of eight.")),
        Feat.FIRST_AMONG_EXPERTS: (_("Among the masters"), _("Get away first against experts.")),
        Feat.POOR_CARDS: (_("Skill over luck"), _("Get away first after being dealt poor cards.")),
        Feat.ACCURATE: (
            _("Sure hand"),
            _("Reach accuracy 95 in a deal of twenty choices or more."),
        ),
        Feat.LAST_TO_FIRST: (_("Last to first"), _("Lose a deal, and get away first in the next.")),
        Feat.THREE_FIRSTS: (_("Hat-trick"), _("Get away first in three deals running.")),
        Feat.KNOCKOUT: (_("Last one seated"), _("Win a knockout of six players or more.")),
        Feat.MELA: (_("Champion of the mela"), _("Pass the last table of the journey.")),
        Feat.LAST_HAND: (_("Mind reader"), _("In Learn, name the whole of the last hand.")),
        Feat.HARD_PUZZLE: (_("Knot untied"), _("Solve a hard puzzle at the first try.")),
        Feat.COURSE: (_("Top of the class"), _("Pass the first six stages of the course.")),
        Feat.FULL_MARKS: (_("Full marks"), _("Get every answer right in the counting test.")),
    }
