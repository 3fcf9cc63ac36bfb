from datetime import date

from thulla_desktop.rules import from_record, parse_move
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.session.director import Director, HumanTurn
from thulla_desktop.session.jobs import JobQueue
from thulla_desktop.session.session import Round, Session, numbered_round
from thulla_desktop.session.setup import daily_number
from tools.driver import table_of

FOUR = ["4H 9S", "QH 2D", "8C 3D", "5H 6H"]


def session_at(hands, *moves, humans=(0,), leader=0, **rules):
    deal = from_record({"rules": rules, "hands": hands, "leader": leader})
    session = Session("key", table_of(len(hands), humans, rules=deal.rules), [Round(deal, None)], 1)
    for move in moves:
        session.make(parse_move(move))
    return session


def test_the_cards_do_not_depend_on_the_level():
    assert numbered_round(9, table_of(level="beginner")) == numbered_round(
        9, table_of(level="expert")
    )


def test_the_deal_of_the_day_follows_from_the_date():
    assert daily_number(date(2027, 3, 9)) == 20270309


def test_undo_and_redo_cross_a_pickup():
    session = session_at(FOUR, "4H", "QH", "8C", "2D")
    latest = session.deal
    session.undo()
    assert session.deal == latest.start
    assert session.round.assisted
    assert not session.can_undo()
    session.redo()
    assert session.deal is latest


def test_a_new_decision_ends_the_chance_to_redo():
    session = session_at(FOUR, "4H")
    session.undo()
    session.make(parse_move("9S"))
    assert not session.can_redo


def test_undo_can_pass_over_cards_that_played_themselves():
    session = session_at(["4H 9S 2D", "QH 2S 3C", "5H 3S 4C"], "4H", "QH", "5H", "2S", "3S", "9S")
    session.undo(skip_forced=True)
    assert session.deal.moves == []


def test_undo_cannot_reroll_a_draw():
    session = session_at(["KH", "9H 3S", "5H 4S"], "KH", "9H", "5H")
    drawn = fixed_draw(session.deal)
    session.make(drawn)
    session.undo()
    assert session.deal.moves == []
    for move in ("KH", "9H", "5H"):
        session.make(parse_move(move))
    assert fixed_draw(session.deal) == drawn


def test_undo_takes_back_a_result_and_a_take():
    session = session_at(["9H", "4H", "5H"], "9H", "4H", "5H")
    session.undo()
    assert [standing.lost for standing in session.standings()] == [0, 0, 0]
    session = session_at(FOUR, "take 0", take_hand="leader")
    session.undo()
    assert session.deal == session.deal.start


def test_on_a_shared_screen_undo_stops_at_a_hand_that_was_seen():
    session = session_at(FOUR, "take 0", "4H", humans=(0, 1), take_hand="leader")
    session.undo()
    assert not session.can_undo()
    assert not session_at(["9H", "4H", "5H"], "9H", "4H", "5H", humans=(0, 1)).can_undo()


def test_the_chance_to_take_goes_round_from_the_leader():
    director = Director(
        session_at(FOUR, humans=(0, 1, 3), leader=1, take_hand="anyone"), JobQueue()
    )
    assert director.next_step(1) == HumanTurn(1)
    director.armed = {0, 3}
    assert director.next_step(1) == parse_move("take 3")
    director.make(parse_move("take 3"))
    assert director.armed == set()
