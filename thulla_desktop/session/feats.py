"""Things worth doing once: how each is recognised, and which a player has done."""

from collections.abc import Iterable
from enum import StrEnum

from thulla_desktop.coach.course import course_record
from thulla_desktop.coach.notebook import Notebook, amend, as_object
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.puzzles import grade_record
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.coach.review import DealSummary
from thulla_desktop.rules import Deal
from thulla_desktop.rules.events import Drew, Event, GotAway, PickedUp, Played, Took
from thulla_desktop.rules.position import MAX_SEATS
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.session import Session
from thulla_desktop.session.setup import Format
from thulla_desktop.session.tally import tally

_TOPIC = "feats"


class Feat(StrEnum):
    """The values are stored, so they never change. `wording.feats` says what each one asks."""

    THULLA = "thulla"
    FIRST_AWAY = "first_away"
    NO_PICKUP = "no_pickup"
    PARTING_THULLA = "parting_thulla"
    OPEN_HANDED = "five_thullas"
    BIG_THULLA = "big_thulla"
    TWENTY_CARDS = "twenty_cards"
    COMEBACK = "comeback"
    AFTER_A_DRAW = "after_a_draw"
    AFTER_A_TAKE = "after_a_take"
    FIRST_OF_EIGHT = "first_of_eight"
    FIRST_AMONG_EXPERTS = "first_among_experts"
    POOR_CARDS = "poor_cards"
    ACCURATE = "accurate"
    LAST_TO_FIRST = "last_to_first"
    THREE_FIRSTS = "three_firsts"
    KNOCKOUT = "knockout"
    MELA = "mela"
    LAST_HAND = "last_hand"
    HARD_PUZZLE = "hard_puzzle"
    COURSE = "course"
    FULL_MARKS = "full_marks"


def feats_of_deal(deal: Deal, seat: int) -> set[Feat]:
    """For a finished deal. Each needs the seat to have got away."""
    if seat not in deal.away:
        return set()
    positions = deal.history()
    events = [event for each in positions for event in each.last_events]
    own = {type(each) for each in events if getattr(each, "seat", None) == seat}
    thullas = [
        each.last_events
        for each in positions
        if any(isinstance(e, Played) and e.seat == seat and e.thulla for e in each.last_events)
    ]
    pickups = [event for each in thullas for event in each if isinstance(event, PickedUp)]
    parting = [event for each in thullas if _gets_away(each, seat) for event in each]
    duel = next((each for each in positions if len(each.seats_in) == 2), None)
    behind = 2 * duel.counts[seat] - sum(duel.counts) if duel and seat in duel.seats_in else 0
    return _those(
        {
            Feat.THULLA: bool(pickups),
            Feat.FIRST_AWAY: deal.away[0] == seat,
            Feat.PARTING_THULLA: any(len(each.cards) >= 4 for each in pickups if each in parting),
            Feat.OPEN_HANDED: len({each.seat for each in pickups}) >= max(3, deal.seats - 1),
            Feat.BIG_THULLA: any(len(each.cards) >= 6 for each in pickups),
            Feat.TWENTY_CARDS: max(each.counts[seat] for each in positions) >= 20,
            Feat.COMEBACK: behind >= 5,
            Feat.AFTER_A_DRAW: Drew in own,
            Feat.AFTER_A_TAKE: Took in own,
            Feat.FIRST_OF_EIGHT: deal.away[0] == seat and deal.seats == MAX_SEATS,
        }
    )


def feats_of_session(session: Session, seat: int) -> set[Feat]:
    """Those that depend on the company or on earlier deals, as of a deal that has just ended."""
    if seat not in session.deal.away:
        return set()
    is_first = session.round.order[0] == seat
    levels = {each.level for each in session.setup.computer_players}
    rounds, is_knockout = session.rounds, session.opening.format is Format.KNOCKOUT
    # In a knockout the seats' numbers shift from deal to deal.
    before = [] if is_knockout else rounds.orders()[-3:-1]
    has_won_knockout = is_knockout and session.is_over and len(session.opening.seats) >= 6

    def are_unaided(count: int) -> bool:
        return not any(rounds[-back].assisted for back in range(1, count + 1))

    is_third_unaided = len(before) == 2 and are_unaided(3)
    return _those(
        {
            Feat.NO_PICKUP: is_third_unaided
            and all(_is_clean_run(rounds[-back].deal, seat) for back in (1, 2, 3)),
            Feat.FIRST_AMONG_EXPERTS: is_first and levels == {"expert"},
            Feat.LAST_TO_FIRST: is_first and bool(before) and before[-1][-1] == seat,
            Feat.THREE_FIRSTS: is_first and is_third_unaided and all(o[0] == seat for o in before),
            Feat.KNOCKOUT: is_first and has_won_knockout and are_unaided(len(rounds)),
        }
    )


def feats_of_review(summary: DealSummary, *, is_first: bool) -> set[Feat]:
    return _those(
        {
            Feat.POOR_CARDS: is_first and summary.luck is not None and summary.luck.kind == "poor",
            Feat.ACCURATE: summary.choices >= 20 and (summary.accuracy or 0) >= 95,
        }
    )


def feats_done(notebook: Notebook) -> set[Feat]:
    """The school's and the journey's are read from their own records."""
    noted, course = as_object(notebook.read(_TOPIC).get("done")), course_record(notebook)
    last_hands = skill_records(notebook)[Skill.LAST_HAND].batches
    return {feat for feat in Feat if feat in noted} | _those(
        {
            Feat.MELA: Goal.PASS in JourneyProgress(notebook).stars(JOURNEY[-1]),
            Feat.LAST_HAND: any(batch.right for batch in last_hands),
            Feat.HARD_PUZZLE: grade_record(notebook, "hard").first_try > 0,
            Feat.COURSE: course.can_count,
            Feat.FULL_MARKS: any(score.right == score.asked for score in course.tests),
        }
    )


def note_feats(notebook: Notebook, feats: Iterable[Feat]) -> list[Feat]:
    """Returns those that were not yet noted. The school's are noted too, as its records roll on."""
    noted = as_object(notebook.read(_TOPIC).get("done"))
    done = feats_done(notebook).union(feats)
    if new := [feat for feat in Feat if feat in done and feat not in noted]:
        amend(notebook, _TOPIC, {"done": noted | dict.fromkeys(new, True)})
    return new


def _gets_away(events: Iterable[Event], seat: int) -> bool:
    return any(isinstance(each, GotAway) and each.seat == seat for each in events)


def _is_clean_run(deal: Deal, seat: int) -> bool:
    return seat in deal.away and not tally(deal, seat).pickups


def _those(tests: dict[Feat, bool]) -> set[Feat]:
    return {feat for feat, holds in tests.items() if holds}
