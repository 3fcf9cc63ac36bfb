"""Checks quiz questions against the true cards and against other deals with the same view."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, count, cycle, islice, product
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from thulla_desktop.coach.course import PRACTICE, SEATS, TEST, Stage
from thulla_desktop.coach.drills import TOP_LEVEL, DrillRecord
from thulla_desktop.coach.quiz import (
    DISCARD_PILE,
    LEARNER,
    Examiner,
    Facts,
    Lead,
    Question,
    QuizItem,
    Skill,
    proving_tricks,
    search_exercise,
)
from thulla_desktop.coach.quiz.choosing import CLEAR_GAP, guess_without_counting, margin
from thulla_desktop.coach.quiz.forecasts import Ground, forecast
from thulla_desktop.players.judgement import Estimate, Judgement
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.parallel import in_parallel
from thulla_desktop.players.roster import CASUAL
from thulla_desktop.players.search.halving import run_together
from thulla_desktop.players.search.judge import PendingJudgement, judge
from thulla_desktop.players.simple.habits import casual
from thulla_desktop.rules import (
    PRESETS,
    Card,
    CardSet,
    Deal,
    HouseRules,
    Play,
    Take,
    View,
    numbered_deal,
)
from thulla_desktop.rules.events import PickedUp
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from tools.redeal import redeal

TABLES = list(product([*PRESETS, "mixed"], range(MIN_SEATS, MAX_SEATS + 1)))
EVEN_NEEDS = dict.fromkeys(Skill, 1.0)
PLANS = [*TEST, *chain.from_iterable(PRACTICE.values())]
REDEALS = 3
MOST_REDEALS = 400
"""To show that what an answer leaves open can really go either way."""
TAKE_CHANCE = 0.04


class Checked(NamedTuple):
    source: str
    skill: Skill
    answer: str
    sound: bool
    has_proof: bool
    needs_counting: bool


def truth(deal: Deal, question: Question) -> frozenset[int]:
    """The answer for someone who sees every hand. It uses the rules, and not the tracker."""
    others = {seat: deal.hands[seat] for seat in deal.seats_in if seat != LEARNER}
    out = [card for hand in others.values() for card in hand]
    in_suit = [card for card in out if card.suit == question.suit]
    match question.skill:
        case Skill.COUNT:
            return frozenset({len(in_suit)})
        case Skill.HIGHEST:
            return frozenset({max(in_suit).rank})
        case Skill.LOWEST:
            return frozenset({min(in_suit).rank})
        case Skill.VOID:
            return frozenset(seat for seat, hand in others.items() if not set(hand) & set(in_suit))
        case Skill.HOLDER:
            places = others | {DISCARD_PILE: deal.discard}
            return frozenset(place for place, cards in places.items() if question.card in cards)
        case Skill.THULLA:
            leads = (card for card in deal.playable if card.suit == question.suit)
            return frozenset(
                Lead.THULLA
                if any(getattr(e, "thulla", False) for e in end.last_events)
                else Lead.CLEAN
                for end in trick_ends(deal, next(leads))
            )
        case Skill.PICKUP:
            return frozenset(
                next((e.seat for e in end.last_events if isinstance(e, PickedUp)), DISCARD_PILE)
                for end in trick_ends(deal, question.card)
            )
    return frozenset(out)


def trick_ends(deal: Deal, card: Card) -> Iterator[Deal]:
    """Every way in which the trick can end once this card is played."""
    after = deal.after(Play(card))
    if not after.trick:
        yield after
    for reply in after.playable if after.trick else ():
        yield from trick_ends(after, reply)


def pickups(deal: Deal, card: Card) -> set[bool]:
    """Whether the learner picks up, in each way that the trick can end."""
    return {
        any(isinstance(event, PickedUp) and event.seat == LEARNER for event in end.last_events)
        for end in trick_ends(deal, card)
    }


def is_sound_play(item: QuizItem, rng: Random) -> bool:
    """Each wrong card is always picked up. The right one never is, unless that is only unlikely."""
    deal, question = item
    deals = [deal, *(redeal(deal, LEARNER, rng) for _ in range(REDEALS))]
    right = Card(min(question.answer))
    wrong = [Card(option) for option in question.options if option != right]
    if any(pickups(each, card) != {True} for each in deals for card in wrong):
        return False
    is_sure = forecast(Facts(deal.view(LEARNER)), right).ground is not Ground.PLENTY
    return not is_sure or all(pickups(each, right) == {False} for each in deals)


def is_sound_reading(item: QuizItem) -> bool:
    """With the answer in hand a casual player would have chosen otherwise, and with no other."""
    deal, question = item
    before = next(
        each.previous
        for each in reversed(deal.history())
        if each.last_move == Play(question.card) and each.previous.turn != LEARNER
    )
    view, held = before.view(before.turn), CardSet([question.card])
    return question.answer == {
        option
        for option in question.options
        if casual(view, held.with_card(option), Random(0)) != question.card
    }


def trusting(view: View) -> Judgement:
    """Stands in for the judge and passes every play, so that all that could be asked is checked."""
    facts = Facts(view)
    doomed = {card: getattr(forecast(facts, card), "picks_up", False) for card in view.playable}
    return Judgement({card: Estimate(doomed[card], 0) for card in sorted(doomed, key=doomed.get)})


def is_sound(item: QuizItem, rng: Random) -> bool:
    deal, question = item
    if question.skill.offers_cards:
        return is_sound_play(item, rng) if question.skill is Skill.PLAY else is_sound_reading(item)
    deals = chain([deal], (redeal(deal, LEARNER, rng) for _ in range(MOST_REDEALS)))
    truths = (truth(each, question) for each in deals)
    found = list(islice(truths, 1 + REDEALS))
    if question.skill is Skill.VOID:  # Those named are void in every deal, and nobody else is.
        while (
            frozenset.intersection(*found) > question.answer
            and (more := next(truths, None)) is not None
        ):
            found.append(more)
        return frozenset.intersection(*found) == question.answer
    if question.skill is Skill.THULLA and Lead.EITHER in question.answer:
        return any(each != found[0] for each in chain(found, truths))
    return set(found) == {question.answer}


def practice_items(rules: HouseRules, seats: int, recent: dict, rng: Random) -> Iterator[QuizItem]:
    """One deal at the practice table, with a casual player in the learner's place."""
    deal, examiner = numbered_deal(rng.getrandbits(32), seats, rules), Examiner(rng, range(seats))
    while deal.turn is not None and LEARNER not in deal.away:
        if deal.takers and rng.random() < TAKE_CHANCE:
            deal = deal.after(Take(rng.choice(deal.takers)))
        else:
            view = deal.view(deal.turn)
            if deal.turn == LEARNER and (
                asked := examiner.question_at_turn(view, EVEN_NEEDS, recent)
            ):
                yield QuizItem(deal, asked)
            deal = deal.after(next_move(deal, [CASUAL] * seats, 0))


def exercise_items(rules: HouseRules, seats: int, recent: dict, rng: Random) -> Iterator[QuizItem]:
    """One exercise of a drill, or of the course."""
    drill = DrillRecord(level=rng.randint(1, TOP_LEVEL)).plan(EVEN_NEEDS, rng)
    plan = rng.choice([drill, rng.choice(PLANS)])
    yield from next(filter(None, search_exercise(plan, rules, seats, recent, rng, trusting))).items


def check_learner(number: int, questions: int = 50) -> list[Checked]:
    """One new learner's first questions from each source, at the table that goes with `number`."""
    rng = Random(number)
    preset, seats = TABLES[number % len(TABLES)]
    rules = PRESETS.get(preset) or HouseRules(*(rng.choice(each) for each in OPTIONS.values()))
    checked = []
    for source, items_of in (("practice", practice_items), ("exercises", exercise_items)):
        recent = defaultdict(list)
        endless = chain.from_iterable(items_of(rules, seats, recent, rng) for _ in count())
        for item in islice(endless, questions):
            view, question = item.deal.view(LEARNER), item.question
            recent[question.skill].append(question.answer_key)
            wrong = frozenset({rng.choice(question.options)}) ^ (
                question.answer if question.skill.takes_several else frozenset()
            )
            checked.append(
                Checked(
                    source,
                    question.skill,
                    question.answer_key,
                    is_sound(item, rng),
                    bool(proving_tricks(Facts(view), question, wrong)),
                    guess_without_counting(view, question) != question.answer,
                )
            )
    return checked


def check_plays(plays: int) -> None:
    """Judges the plays that the course would ask for again, on fresh deals and twice as many."""

    rng, recent, plan = Random(0), defaultdict(list), PRACTICE[Stage.COUNT_TO_CARD][0]
    margins, seconds, grounds = [], [], Counter()
    for rules in islice(cycle(PRESETS.values()), plays):
        started = process_time()
        exercise = next(filter(None, search_exercise(plan, rules, SEATS, recent, rng, judge)))
        seconds.append(process_time() - started)
        view, question = exercise.items[0].deal.view(LEARNER), exercise.items[0].question
        recent[Skill.PLAY].append(question.answer_key)
        grounds[forecast(Facts(view), question.card).ground.name.lower()] += 1
        again = PendingJudgement(view, rng, effort=2)
        run_together([again.comparison])
        margins.append(margin(question, again.judgement()))
    print(
        f"Of {plays} plays, {sum(each > 0 for each in margins)} are again the best on offer, and"
        f" {sum(each >= CLEAR_GAP for each in margins)} clearly. Mean margin {fmean(margins):.1%}."
        f"\nTo find one: median {median(seconds):.1f} s, most {max(seconds):.1f} s. {dict(grounds)}"
    )


def commonest_share(checked: list[Checked]) -> float:
    return max(Counter(each.answer for each in checked).values()) / len(checked)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=2 * len(TABLES), help="100 questions each")
    parser.add_argument("--plays", type=int, default=60, help="to judge a second time")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    checked = list(chain.from_iterable(in_parallel(check_learner, args.learners, args.jobs)))
    print("skill      source    questions  commonest  no counting  unsound  no tricks to replay")
    for skill, source in product(Skill, ("practice", "exercises")):
        if rows := [each for each in checked if (each.skill, each.source) == (skill, source)]:
            lazy = sum(not each.needs_counting for each in rows) / len(rows)
            print(
                f"{skill.value:10} {source:9} {len(rows):9} {commonest_share(rows):10.0%}"
                f" {lazy:12.0%} {sum(not each.sound for each in rows):8}"
                f" {sum(not each.has_proof for each in rows):20}"
            )
    unsound = sum(not each.sound for each in checked)
    print(f"{unsound} of {len(checked)} questions are unsound")
    if args.plays:
        check_plays(args.plays)
    return 1 if unsound else 0


if __name__ == "__main__":
    raise SystemExit(main())
