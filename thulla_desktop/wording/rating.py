"""Accuracy, the luck of a deal, the rating, and where a player's points go."""

from thulla_desktop.coach.puzzles import PuzzleRating
from thulla_desktop.coach.rating import LEVEL_MARKS, Rating
from thulla_desktop.coach.review import Kind, Luck, Overlooked
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import percent
from thulla_desktop.wording.tables import level_name

_MOST_LEVELS_IN_MARGIN = 2


def accuracy_words(accuracy: int | None) -> str:
    if accuracy is None:
        return _("No choice to judge")
    return _("Accuracy: {score} out of 100").format(score=accuracy)


def luck_words(luck: Luck) -> str:
    return {
        "good": _("You were dealt good cards"),
        "ordinary": _("You were dealt ordinary cards"),
        "poor": _("You were dealt poor cards"),
    }[luck.kind]


def luck_sentence(luck: Luck) -> str:
    sentence = _("A good player loses about {chance} of such deals, against {par} of all deals.")
    return sentence.format(chance=percent(luck.chance), par=percent(luck.par))


def rating_figure(rating: Rating | PuzzleRating) -> str:
    """In tens, as the last digit would be noise. A puzzle's points are told, so those add up."""
    return str(round(round(rating.value), 0 if isinstance(rating, PuzzleRating) else -1))


def margin_words(rating: Rating | PuzzleRating) -> str:
    if rating.is_first_guess:
        return _("only a first guess")
    return _("give or take {margin}").format(margin=max(10, round(round(rating.margin), -1)))


def rating_sentence(rating: Rating) -> str:
    """It names no level until the margin has ruled most of them out."""
    gaps = {level: mark - rating.value for level, mark in LEVEL_MARKS.items()}
    near = [level for level, gap in gaps.items() if abs(gap) <= rating.margin]
    below = [level for level, gap in gaps.items() if gap < 0]
    above = [level for level, gap in gaps.items() if gap >= 0]
    if rating.is_first_guess or len(near) > _MOST_LEVELS_IN_MARGIN:
        return _("It is too early to name your level. The margin narrows as you play.")
    if len(ends := near or below[-1:] + above[:1]) == 2:
        return _("You choose your cards at a level between {lower} and {higher}.").format(
            lower=level_name(ends[0]), higher=level_name(ends[1])
        )
    if near:
        sentence = _("You choose your cards about as well as {level}.")
    elif above:
        sentence = _("Your next level to reach is {level}.")
    else:
        sentence = _("You choose your cards better than {level}.")
    return sentence.format(level=level_name(rating.nearest_level))


def basis_words(rating: Rating) -> str:
    return ngettext(
        "From your choices in {count} deal, not from the result.",
        "From your choices in {count} deals, not from the results.",
        rating.deals,
    ).format(count=rating.deals)


def kind_names() -> dict[Kind, str]:
    return {
        "leading": _("Choosing a lead"),
        "following": _("Following suit"),
        "thulla": _("Giving a thulla"),
        "last_two": _("With two left"),
        "taking": _("Taking a hand"),
    }


def overlooked_names() -> dict[Overlooked, str]:
    return {
        "void": _("A suit that someone lacks"),
        "known_card": _("A card you could know"),
        "lead": _("Who gets the lead"),
        "count": _("How many are still out"),
        "high_card": _("A high card you kept"),
        "other": _("Something else"),
    }
