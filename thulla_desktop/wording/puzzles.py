"""What the puzzles say."""

from typing import NamedTuple

from thulla_desktop.coach.puzzles import RIVAL, Flaw, PuzzleTurn, Response
from thulla_desktop.rules import Card
from thulla_desktop.rules.deal import events_since
from thulla_desktop.rules.events import Played
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, percent


class GradeWords(NamedTuple):
    name: str
    summary: str


def grade_words(grade: str) -> GradeWords:
    return {
        "easy": GradeWords(_("Easy"), _("Small hands, and one or two turns that matter.")),
        "medium": GradeWords(_("Medium"), _("More cards, and the usual habit is wrong.")),
        "hard": GradeWords(_("Hard"), _("Long endings, with four or more ways to go astray.")),
    }[grade]


def why_it_fails(turn: PuzzleTurn, card: Card, response: Response) -> str:
    assert response.flaw is not None
    events = events_since(turn.deal, response.deal)
    reply = next((e for e in events if isinstance(e, Played) and e.seat == RIVAL), None)
    if reply is None:
        opening = _("The {card} fails.")
    elif reply.thulla:
        opening = _("The {card} fails: {name} gives a thulla with the {reply}.")
    elif turn.deal.trick:
        opening = _("The {card} fails: {name}’s next card is the {reply}.")
    else:
        opening = _("The {card} fails: {name} answers with the {reply}.")
    outcome = {
        Flaw.GAMBLE: _("It then depends which card is drawn: you lose {chance} of the time."),
        Flaw.STRANDED: _("You end up stuck on lead, with no card that {name} has to beat."),
        Flaw.LAST_TRICK: _("You are made to win the last trick, and that loses."),
        Flaw.OUTRUN: _("Play as well as you can, and {name} still runs out first."),
    }[response.flaw]
    return f"{opening} {outcome}".format(
        card=card_name(card),
        name=house_name(RIVAL),
        reply=reply and card_name(reply.card),
        chance=percent(response.loss_chance),
    )
