"""The statistics that no filter changes: the rating, the latest deal, the regulars, and luck."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import fmean

from thulla_desktop.coach.rating import FEWEST_DEALS, Rating
from thulla_desktop.coach.review import Luck, accuracy
from thulla_desktop.players.roster import REGULARS
from thulla_desktop.scenes.shell.parts import avatar, meter, run_of_marks, star
from thulla_desktop.scenes.statistics.rating import rating_scale
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.tally import tally
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.storage.results import HeadToHead
from thulla_desktop.ui.text.style import CAPTION, HEADING, HEADLINE, ITEM, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    centred,
    grid,
)
from thulla_desktop.ui.widgets.chart import Chart, Point
from thulla_desktop.wording import rating as words
from thulla_desktop.wording.cast import head_to_head_sentence, house_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent, with_commas
from thulla_desktop.wording.portraits import Expression
from thulla_desktop.wording.readings import named
from thulla_desktop.wording.statistics import deal_story, rating_to_come
from thulla_desktop.wording.tables import deal_count, fairness_sentence

_FACES_ACROSS = 4
_PADDING = (16, GAP)


def own_rating(player: str, kind: str, found: Rating | None) -> Node:
    """Until there is a rating to trust, it says how far there is to go."""
    figure = words.rating_figure(found) if found else "–"
    margin = words.margin_words(found) if found else ""
    deals = found.deals if found else 0
    if found and deals >= FEWEST_DEALS:
        sentence, below = words.rating_sentence(found), [rating_scale(found)]
    else:
        sentence = rating_to_come(FEWEST_DEALS - deals)
        marks = run_of_marks([True if deal < deals else None for deal in range(FEWEST_DEALS)])
        terms = _("It goes by your choices, not your luck, in deals with no undo or hints.")
        below = [marks.sized(height=22), Label(terms, REMARK)]
    number = centred(
        Label(kind, CAPTION.centred),
        Label(figure, HEADLINE, lines=1),
        Label(margin, CAPTION.centred) if margin else None,
        gap=0,
    )
    parts = Row(
        avatar(0, player, 40, Expression.PLEASED),
        number.sized(width=130),
        centred(Label(sentence, ITEM), *below, gap=2),
    )
    spoken = with_commas(filter(None, [named(kind, figure) if found else "", margin, sentence]))
    return Described(spoken, Panel(parts.sized(grow=1, least=84), padding=_PADDING))


def latest_deal(played: PlayedDeal, analysis: Analysis) -> Node:
    counted, review = tally(played.round.deal, analysis.seat), analysis.review
    sentences = list(deal_story(played, counted))
    if review:
        sentences += [words.luck_words(review.luck)] if review.luck else []
        sentences.append(words.accuracy_words(accuracy(review.verdicts)))
    elif analysis.is_working:
        sentences.append(_("Working out your accuracy…"))
    lines = (Row(star(16), Label(each, SMALL)) for each in sentences)
    story = Column(Label(_("Your latest deal"), HEADING), *lines, gap=TIGHT)
    step = 5 * ceil(max(1, *counted.hand_sizes) / 15)
    chart = Chart(
        [Point(size) for size in counted.hand_sizes],
        as_line=True,
        levels=range(0, max(1, *counted.hand_sizes) + step, step),
        words="{:.0f}".format,
    )
    picture = Column(Label(_("Cards in your hand, trick by trick"), REMARK.centred), chart, gap=0)
    return Panel(Row(story, picture, gap=WIDE).sized(grow=1), padding=_PADDING)


def against_the_regulars(records: Mapping[str, HeadToHead]) -> Node | None:
    """Those who have been met most often come first."""
    met = [(n, records[each.key]) for n, each in enumerate(REGULARS) if each.key in records]
    if not met:
        return None
    met.sort(key=lambda each: -sum(each[1]))
    faces = [_record(1 + place % 7, *each) for place, each in enumerate(met)]
    heading = Row(
        Label(_("Against the regulars"), HEADING),
        Label(_("Deals in which you got away before them"), REMARK.at_end).sized(grow=1.4),
    )
    across = min(_FACES_ACROSS, max(3, len(faces)))
    return Panel(heading, grid(faces, across, gap=WIDE), gap=TIGHT, padding=_PADDING)


def luck_of_the_cards(deals: Sequence[Luck]) -> Node | None:
    """For a player who suspects the shuffle. It counts the same deals as the rating."""
    if len(deals) < 2:
        return None
    kinds = {"good": _("Good cards"), "ordinary": _("Ordinary cards"), "poor": _("Poor cards")}
    counts = (
        Label(named(name, deal_count(sum(each.kind == kind for each in deals))), ITEM)
        for kind, name in kinds.items()
    )
    sentence = _("With your cards a good player would lose about {chance} of deals. Par is {par}.")
    overall = sentence.format(
        chance=percent(fmean(each.chance for each in deals)),
        par=percent(fmean(each.par for each in deals)),
    )
    return Panel(
        Label(_("Your luck in the rated deals"), HEADING),
        Row(*counts),
        Label(f"{overall} {fairness_sentence()}", REMARK),
        gap=TIGHT,
        padding=_PADDING,
    )


def _record(colour: int, character: int, record: HeadToHead) -> Node:
    name, deals = house_name(character), sum(record)
    mood = Expression.RUEFUL if record.ahead > record.behind else Expression.PLEASED
    score = _("{number:,} of {count:,}").format(number=record.ahead, count=deals)
    lines = centred(
        Label(named(name, score), SMALL.strong, lines=1),
        meter(record.ahead / deals, Role.GOOD).sized(least=8, height=8),
        gap=TIGHT,
    )
    row = Row(avatar(colour, name, 27, mood), lines).sized(least=56)
    return Described(head_to_head_sentence(name, record), row)
