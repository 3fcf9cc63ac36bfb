"""What the puzzles say."""

from collections.abc import Sequence
from typing import NamedTuple

from thulla_desktop.coach.contrast import Contrast
from thulla_desktop.coach.puzzles import (
    RIVAL,
    Flaw,
    Puzzle,
    PuzzleRating,
    PuzzleTheme,
    PuzzleTurn,
    Response,
    grade_of,
)
from thulla_desktop.coach.puzzles.record import Streak
from thulla_desktop.rules import Card
from thulla_desktop.rules.deal import events_since
from thulla_desktop.rules.events import Played
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.contrast import contrast_sentence
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import card_name, joined, percent, with_commas


class ThemeWords(NamedTuple):
    name: str
    summary: str


def theme_words(theme: PuzzleTheme) -> ThemeWords:
    return ThemeWords(
        *{
            PuzzleTheme.DODGING: (
                _("Dodge the thulla"),
                _("See a pickup coming, and keep clear of it."),
            ),
            PuzzleTheme.KNOWN_CARDS: (
                _("Cards you saw"),
                _("Remember who picked up what, and use it."),
            ),
            PuzzleTheme.THE_LEAD: (_("The lead"), _("Win it or lose it, whichever helps.")),
            PuzzleTheme.WAY_OUT: (_("A way out"), _("Keep the card that will save you later.")),
            PuzzleTheme.SHEDDING: (
                _("Get rid of it"),
                _("Shed the card that will hurt you later."),
            ),
            PuzzleTheme.ENDING: (_("Endings"), _("Two are left, and the other plays perfectly.")),
        }[theme]
    )


def puzzle_words(puzzle: Puzzle) -> str:
    """Its theme and difficulty. A mistake has neither."""
    if puzzle.theme is None:
        return ""
    grade = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[
        grade_of(puzzle.difficulty)
    ]
    difficulty = _("{grade} (difficulty {rating})").format(grade=grade, rating=puzzle.difficulty)
    return joined(theme_words(puzzle.theme).name, difficulty)


def briefing(tricks: int, played: int) -> str:
    words = ngettext(
        "Look at your hand, then watch the {count} trick that matters. There is no counter.",
        "Look at your hand, then watch the {count} tricks that matter. There is no counter.",
        tricks,
    ).format(count=tricks)
    return words if tricks == played else words + " " + _("The other tricks are skipped.")


def why_not(compared: Contrast, names: Sequence[str]) -> str:
    """The reason tells of a card that may never have been tried, so that is named first."""
    question = _("Why not the {card}?").format(card=card_name(compared.versus))
    return f"{question} {contrast_sentence(compared, names)}"


def chances_words(puzzle: Puzzle, card: Card, versus: Card) -> str:
    if card not in puzzle.chances or versus not in puzzle.chances:
        return ""
    return _("Chance of losing: about {low} with the {card}, and {high} with the {versus}.").format(
        card=card_name(card),
        versus=card_name(versus),
        low=percent(puzzle.chances[card]),
        high=percent(puzzle.chances[versus]),
    )


def change_words(change: float) -> str:
    sentence = _("up {points}") if change >= 0 else _("down {points}")
    return sentence.format(points=abs(round(change)))


def rating_words(rating: PuzzleRating, change: float) -> str:
    words = _("Rating {rating}").format(rating=round(rating.value))
    return with_commas([words, change_words(change)]) if change else words


def streak_words(streak: Streak, *, is_over: bool) -> str:
    sentence = _("Streak ended at {count}") if is_over else _("Streak {count}")
    best = _("Longest streak: {count}").format(count=streak.best)
    return joined(sentence.format(count=streak.length), best)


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
    facts = {
        "card": card_name(card),
        "name": house_name(RIVAL),
        "reply": reply and card_name(reply.card),
        "chance": percent(response.loss_chance),
    }
    return f"{opening.format(**facts)} {outcome.format(**facts)}"
