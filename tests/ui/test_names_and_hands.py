"""Every seat can be told from the others, and every suit in a hand from its neighbours."""

import re
from itertools import combinations, groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import Card, Suit
from thulla_desktop.session.setup import Seat, TableSetup
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.ui.drawing.avatars import monogram
from thulla_desktop.wording.cast import house_name
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, _, use_language
from thulla_desktop.wording.phrases import in_hand_order, mention
from thulla_desktop.wording.tables import profile_names, seat_names


def names_for(*typed):
    return seat_names(
        TableSetup(tuple(Seat(name=name, controller=ROSTER["casual"]) for name in typed))
    )


@pytest.mark.parametrize(
    ("typed", "names", "monograms"),
    [
        (["Ali", "Ali", "Ali 2"], ["Ali", "Ali 3", "Ali 2"], "A 3 2"),
        (["Sara", "Simran", "Bilal"], ["Sara", "Simran", "Bilal"], "SA SI B"),
        (["Ali Khan", "Ali Shah", "Zoya"], ["Ali Khan", "Ali Shah", "Zoya"], "AK AS Z"),
        (["\u200b", "\u3164 ", "\u2800"], ["Amrit", "Meher", "Bilal"], "A M B"),
        (["Zoya", "zoya ", "Zo\u200bya"], ["Zoya", "zoya 2", "Zo\u200bya 3"], "Z 2 3"),
        (["सीमा", "सीता", "राम"], ["सीमा", "सीता", "राम"], "सीमा सीता रा"),
    ],
)
def test_names_that_collide(typed, names, monograms):
    assert names_for(*typed) == names
    assert " ".join(map(monogram, names_for(*typed))) == monograms


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.builds(str.__add__, st.sampled_from(["", "A" * 20]), st.text("Aa2 \u200b", max_size=3)),
        min_size=3,
        max_size=8,
    )
)
def test_no_two_seats_share_a_plate_a_badge_or_a_mention(typed):
    for shown in (str, monogram, mention):
        assert len({shown(name) for name in names_for(*typed)} - {""}) == len(typed)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_names_in_lessons_and_puzzles_have_their_own_initials(code):
    use_language(LANGUAGES[code])
    try:
        names = [_("You"), *map(house_name, range(1, 8))]
        assert len(set(map(monogram, names))) == len(names)
    finally:
        use_language(ENGLISH)


def test_profiles_can_be_told_apart():
    names = profile_names([Profile(1, ""), Profile(2, "\u200b"), Profile(3, "Meher")])
    assert names == ["Main profile", "Main profile 2", "Meher"]
    assert list(map(monogram, names)) == ["MP", "2", "ME"]


@pytest.mark.parametrize("suits", [*combinations(Suit, 3), tuple(Suit)])
def test_colours_alternate_among_the_suits_held(suits):
    hand = in_hand_order(Card.of(suit, rank) for rank in (9, 1) for suit in suits)
    order = [suit for suit, _cards in groupby(card.suit for card in hand)]
    assert sorted(order) == sorted(suits)
    red = (Suit.HEARTS, Suit.DIAMONDS)
    assert all((left in red) != (right in red) for left, right in pairwise(order))


def test_suits_keep_their_places_when_one_comes_and_goes(game):
    game.start_at(["2S 9S 2H 9H", "KD 3D 4D", "3S 4S 3H"])
    seen = []
    for _turn in range(2):
        game.wait_for_player()
        seen.append(" ".join(map(str, game.table.tableau.hands[0])))
        game.click_at(game.card_point(Card.parse("2H")))
    assert seen[0] == "2S 9S 2H 9H"
    assert re.fullmatch(".D 2S 9S 2H 9H", seen[1])


def test_a_hand_is_sorted_again_when_its_last_club_is_played(game):
    game.start_at(["2S 10H 5C 3D", "3S 4S 6C", "6S 7S 7C"])
    after = game.table.tableau.losing(0, Card.parse("5C"))
    assert " ".join(map(str, after.hands[0])) == "10H 2S 3D"
