"""A player's own mistakes, as puzzles."""

from collections.abc import Iterator

from thulla_desktop.coach.puzzles.puzzle import Puzzle
from thulla_desktop.coach.relabelling import turned_to
from thulla_desktop.coach.review import Review, distinct_mistakes
from thulla_desktop.coach.review.findings import is_mistake
from thulla_desktop.rules import CardSet, Deal, Play


def mistakes_in(deal: Deal, review: Review) -> Iterator[Puzzle]:
    """Each card that was a mistake. Any that is not one, and costs under half as much, is right."""
    if deal.start.unknown or deal.remembered:
        return  # It was entered from memory, and has no whole past to show.
    positions = deal.history()
    for verdict in distinct_mistakes(review.verdicts):
        judgement, move, seat = verdict.judgement, verdict.decision.move, verdict.decision.view.seat
        if judgement and isinstance(move, Play) and seat is not None:
            right = CardSet(
                card
                for card in judgement.estimates
                if not is_mistake(judgement, card) and judgement.cost(card) < verdict.cost / 2
            )
            position = turned_to(positions[verdict.decision.number - 1], seat)
            yield Puzzle(position, right, judgement.best, move.card, chances=judgement.chances)
