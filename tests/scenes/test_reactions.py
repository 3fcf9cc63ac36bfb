"""The regulars' looks and lines."""

from dataclasses import replace
from random import Random

import pytest

from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import CASUAL, REGULARS
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.scenes.play.reactions import Reactions
from thulla_desktop.session.session import Round
from thulla_desktop.session.setup import first_table
from thulla_desktop.ui.table.mirror import reversed_seating
from thulla_desktop.wording.reactions import Remark, greetings, reaction
from tools.redeal import redeal


def positions(number):
    deal = numbered_deal(number, 4, HouseRules())
    while not deal.is_over:
        deal = deal.after(next_move(deal, [CASUAL] * 4, number))
        yield deal


def test_the_regulars_speak_several_times_a_deal_and_no_line_comes_twice():
    setup, said = replace(first_table(), deals=5), []
    for ordinal in range(setup.deals):
        earlier = ()
        for deal in positions(ordinal):
            if remark := reaction(setup, 7, ordinal, earlier, deal.last_events).remark:
                assert setup.seats[remark.seat].regular
                said.append(remark.words)
            earlier += tuple(deal.last_events)
    assert 5 * setup.deals <= len(said) == len(set(said))
    assert len({greetings()[each.key] for each in REGULARS}) == len(REGULARS)


def test_reactions_are_the_same_with_the_hidden_cards_dealt_again(open_tourist):
    game = open_tourist()
    game.start(first_table())

    def shown(deal):
        session = game.app.games.new_session(first_table())
        session.seed = 3
        reactions = Reactions(game.scene, session)
        session.rounds = [Round(deal, None)]
        reactions.notice()
        return reactions.remark, [label.expression for label in reactions.labels()]

    seen, redealt = set(), 0
    for deal in list(positions(2))[:36]:
        other = redeal(deal, None, Random(0))
        redealt += other.hands != deal.hands
        remark, looks = shown(deal)
        assert shown(other) == (remark, looks)
        seen.add((remark, *looks))
    assert redealt > 20
    assert len(seen) > 3
    assert any(remark for remark, *_looks in seen)


@pytest.mark.parametrize("is_on", [True, False])
def test_a_greeting_is_spoken_and_goes_by_itself_unless_turned_off(open_spoken, voice, is_on):
    game, _ear = open_spoken(speed="instant", reactions=is_on)
    game.start(first_table())
    game.wait_for_player()
    assert any(" says: " in text for text in game.texts()) == is_on
    game.wait(4)
    assert not any(" says: " in text for text in game.texts())
    assert any(" says" in line for line in voice.started) == is_on


@pytest.mark.parametrize(("language", "zoom"), [("en", 100), ("ur", 100), ("pa", 150)])
def test_a_bubble_covers_no_played_card_and_not_the_hand(open_tourist, language, zoom):
    game = open_tourist(language, zoom)
    for seats in range(3, 9):
        game.start(first_table().resized(seats))
        reactions, layout = game.playing.reactions, game.table.layout
        if game.app.canvas.right_to_left and not layout.column:
            layout = reversed_seating(layout)
        cards = [layout.hands[0], *(spot.bounds for spot in layout.spots)]
        for seat in range(1, seats):
            reactions.remark = Remark(seat, max(greetings().values(), key=len))
            (bubble,) = reactions.widgets()
            assert bubble.box.collidelist(cards) < 0, (seats, seat)
