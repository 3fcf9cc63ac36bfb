"""What comes back, and when; the day's plan; and the puzzles that have been tried."""

import csv
import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from benchmarks.practice import Learner, simulate
from tests.puzzles import ENDINGS, MIDDLES, SAMPLES
from tests.session.test_analyst import TWO_LEFT, CountingJobs, play, sit_down
from tests.storage.games import NOON, kinds
from thulla_desktop.coach.course import Stage, course_record, worked_example
from thulla_desktop.coach.drills import drill_record
from thulla_desktop.coach.progress import note_answer, skill_records
from thulla_desktop.coach.progress.day import (
    Day,
    NewPuzzle,
    NewQuestions,
    day_record,
    next_work,
    save_day,
)
from thulla_desktop.coach.progress.repeats import Repeat, Source, StoredPosition
from thulla_desktop.coach.progress.weaknesses import Weakness
from thulla_desktop.coach.puzzles import PuzzleTheme, PuzzleTurn, puzzles_solved, respond
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.coach.relabelling import suit_change, turned_to
from thulla_desktop.rules import PRESETS, Card, CardSet, Suit, Take, numbered_deal
from thulla_desktop.session.analyst import Analyst, TableAnalyst
from thulla_desktop.storage import NoticeKind

DATA = Path(__file__).parents[1] / "data"
TODAY = NOON.date()
TOMORROW = TODAY + timedelta(1)
QUESTIONS = [item for stage in Stage for item in worked_example(stage).items]


def due(store, day=TOMORROW, source=Source.MISTAKE):
    return store.practice.next_due(day, source)


@pytest.mark.parametrize("item", QUESTIONS, ids=lambda item: item.question.skill.value)
def test_a_missed_question_of_any_kind_comes_back_next_day_in_other_suits(store, item):
    store.practice.note_result(item, False, TODAY)
    assert due(store, TODAY) is None
    (deal, question), change = due(store)
    assert (deal, question.suit) == (change.of(item.deal), change.of(item.question.suit))
    assert deal.hands != item.deal.hands
    if question.skill is Skill.LAST_HAND or question.skill.offers_cards:
        assert question.answer == {change.of(Card(card)) for card in item.question.answer}
    else:
        assert question.answer == item.question.answer
    store.practice.note_result(due(store).item, True, TOMORROW)
    assert due(store) is None


def test_right_answers_space_it_out_and_a_miss_brings_it_back_next_day(store, sql):
    store.practice.note_result(MIDDLES[0], False, TODAY)
    day, gaps, seen = TODAY, [], [MIDDLES[0].deal.hands]
    for right in (True, True, True, False, True):
        gaps.append(next(n for n in range(400) if store.practice.any_due(day + timedelta(n))))
        day += timedelta(gaps[-1])
        puzzle = due(store, day).item
        assert puzzle.deal.hands not in (seen[0], seen[-1])
        seen.append(puzzle.deal.hands)
        store.practice.note_result(puzzle, right, day)
    assert 1 == gaps[0] == gaps[4] < gaps[1] < gaps[2] < gaps[3]
    assert sql("SELECT returns FROM repeats") == [(5,)]


def test_the_ace_of_spades_still_opens_and_an_ending_changes_every_suit():
    whole, ending = MIDDLES[0], ENDINGS[0]
    change = suit_change(whole.deal, 0)
    assert [change.of(suit) == suit for suit in Suit] == [True, False, False, False]
    assert change.inverse.of(change.of(whole)) == whole
    for returns in range(9):
        change = suit_change(ending.deal, returns)
        assert all(change.of(suit) != suit for suit in Suit)
    changed = change.of(ending)
    assert respond(changed.deal, PuzzleTurn(changed.deal, changed.right).answer).flaw is None
    assert respond(changed.deal, changed.tempting).flaw


def test_turning_the_table_keeps_what_the_seat_has_seen():
    deal = numbered_deal(3, 5, PRESETS["punjab"])
    while not deal.takers:
        deal = deal.after(deal.legal_moves()[0])
    deal = deal.after(Take(2))
    turned = turned_to(deal, 2)
    assert (turned.hands[0], turned.away, turned.moves[-1]) == (deal.hands[2], (1,), Take(0))


def test_a_mistake_in_a_deal_of_ones_own_is_tomorrows_practice(store):
    jobs = CountingJobs()
    session = sit_down(store, TWO_LEFT)
    table = TableAnalyst(Analyst(jobs, store.reviews, store.practice.keep_mistakes), session)
    session.mark_assisted()
    play(session, table, jobs, "4D", "9D", "7C", "KC")
    assert due(store, TODAY) is None
    puzzle, change = due(store)
    assert change.inverse.of(puzzle.right) == CardSet.parse("KC")
    assert change.inverse.of(puzzle.tempting) == Card.parse("4D")
    assert StoredPosition.of(puzzle).source is Source.MISTAKE


def test_due_work_comes_first_and_then_what_costs_most(store):
    notebook, log = store.notebook, store.practice
    costs = [Weakness("last_two", 0.2), Weakness("other", 0.1), Weakness("leading", 0.05)]
    note_answer(notebook, QUESTIONS[0].question, False, 1, TODAY)
    for item in (*QUESTIONS[:2], MIDDLES[0]):
        log.note_result(item, False, TODAY)
    plan = []
    for _ in range(9):
        plan.append(work := next_work(notebook, log, costs, TOMORROW))
        if isinstance(work, Repeat):
            log.note_result(work.item, True, TOMORROW)
    assert [type(work) for work in plan[:3]] == [Repeat] * 3
    assert plan[3:].count(NewPuzzle(PuzzleTheme.ENDING)) == 2
    assert {NewPuzzle("leading"), NewQuestions(Skill.COUNT)} < set(plan[3:])
    save_day(notebook, Day(TOMORROW, seconds=590, days=3))
    assert next_work(notebook, log, costs, TOMORROW) is None
    assert day_record(notebook, TOMORROW + timedelta(40)) == Day(TOMORROW + timedelta(40), days=3)


def test_a_long_absence_does_not_make_a_long_day():
    row = simulate(Learner("away", mistakes=2, away=range(1, 12)), days=13).split(" | ")
    assert 9 < float(row[2]) <= float(row[4].split()[0]) < 11.5


@pytest.mark.parametrize("version", [1, 2])
def test_earlier_progress_carries_over_whole(version, folder, database, sql, launch):
    folder.mkdir()
    shutil.copy(DATA / f"database-version-{version}.db", database)
    notes = json.loads((DATA / "progress-version-1.json").read_text())
    notes["puzzles"] = {"easy": {"solved": 6, "first_try": 5}}
    for topic, stored in notes.items():
        sql("INSERT INTO notebooks VALUES ('first', ?, ?)", topic, json.dumps(stored))
    for _run in range(2):
        store = launch()
        store.switch_profile("first")
        store.practice.adopt_missed_questions(TODAY)
    repeat, notebook = due(store, TODAY), store.notebook
    assert repeat.change.inverse.of(repeat.item.deal) == worked_example(Stage.PICKUPS).items[0].deal
    assert sql("SELECT count(*) FROM repeats") == [(1,)]
    assert (skill_records(notebook)[Skill.COUNT].asked, drill_record(notebook).level) == (7, 5)
    assert course_record(notebook).passed == {Stage.ONE_SUIT}
    assert (puzzles_solved(notebook), store.practice.rating().value) == (6, 1250)


def practise(store):
    for puzzle, solved in zip(SAMPLES, (True, False, True), strict=False):
        store.practice.note_attempt(puzzle, solved, TODAY, is_rated=True)
    store.practice.note_result(QUESTIONS[0], False, TODAY)
    return held(store)


def held(store):
    log = store.practice
    return log.attempts(0, 9), log.ratings(20), log.rating(), [due(store, source=s) for s in Source]


def test_attempts_move_the_rating_and_are_listed_newest_first(store):
    attempts, ratings, rating, _due = practise(store)
    assert [(each.puzzle, each.solved, each.change > 0) for each in attempts] == [
        (SAMPLES[2], True, True),
        (SAMPLES[1], False, False),
        (SAMPLES[0], True, True),
    ]
    assert (len(ratings), ratings[-1]) == (4, (TODAY, rating))
    assert ratings[0][1] == pytest.approx((1100, 300))
    store.practice.note_attempt(SAMPLES[0], True, TODAY, is_rated=False)
    assert (store.practice.rating(), store.practice.ratings(2)[-1][1]) == (rating, rating)


def test_practice_is_backed_up_salvaged_exported_and_removed(store, launch, sql, tmp_path):
    before = practise(store)
    store.back_up(tmp_path / "backup.db")
    store.export_practice(tmp_path / "practice.csv")
    with (tmp_path / "practice.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["row"], row["solved"], row["due"]) for row in csv.DictReader(file)]
    assert rows == [
        *(("attempt", solved, "") for solved in "101"),
        *((source, "", str(TOMORROW)) for source in ("puzzle", "question")),
    ]
    store.remove_profile(store.profile.id)
    assert sql("SELECT 1 FROM repeats UNION SELECT 1 FROM puzzle_attempts") == []
    store.restore(tmp_path / "backup.db")
    assert held(store) == before
    store.close()
    sql("DROP TABLE results")
    salvaged = launch()
    salvaged.selections()
    assert (held(salvaged), kinds(salvaged)) == (before, [NoticeKind.DAMAGED])


@pytest.mark.parametrize("junk", ["x", -1, 1e300, "9999-12-31"])
def test_damage_to_any_column_is_harmless(store, sql, junk):
    for table in ("repeats", "puzzle_attempts"):
        for column in [name for _number, name, *_ in sql(f"PRAGMA table_info({table})")][2:]:
            store.practice.note_attempt(ENDINGS[0], False, TODAY, is_rated=True)
            sql(f"UPDATE {table} SET {column} = ?", junk)
            store.practice.attempts(0, 1), store.practice.ratings(5), due(store)
            store.practice.note_attempt(ENDINGS[0], True, TOMORROW, is_rated=True)
            assert 100 <= store.practice.rating().value <= 2400
            sql(f"DELETE FROM {table}")
