"""Sentences agree with the regulars, and with a player who has chosen a gender."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from thulla_desktop.coach.puzzles import Flaw, Response
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import Card, Play, from_record
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage import codec
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.gender import Gender
from thulla_desktop.wording.i18n import _, readers_gender
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.puzzles import why_it_fails
from thulla_desktop.wording.tables import level_name, seat_labels, seat_names

COMPANY = [Seat(controller=ROSTER[key]) for key in ("bilal", "meher", "gurdev", "rashida")]


def getting_away(*seats):
    narrator = Narrator(seat_names(TableSetup(seats)), 0)
    return [narrator.gets_away(seat).split()[-1].strip("!") for seat in range(len(seats))]


@pytest.mark.parametrize(
    ("language", "verbs"),
    [
        ("ur_Latn", "gaye gaya gayi gaye gayin"),
        ("ur", "گئے گیا گئی گئے گئیں"),
        ("hi", "गए गया गई गए गईं"),
        ("pa", "ਗਏ ਗਿਆ ਗਈ ਗਏ ਗਏ"),
    ],
)
def test_a_sentence_agrees_with_each_regular_and_is_polite_to_elders(open_game, language, verbs):
    open_game(language=language)
    assert getting_away(HUMAN, *COMPANY) == verbs.split()


@pytest.mark.parametrize("reader", ["man", "woman"])
def test_a_level_agrees_with_the_player_that_it_labels(open_game, reader):
    open_game(language="ur", gender=reader)
    setup = TableSetup((HUMAN, *(Seat(controller=ROSTER[key]) for key in ("zoya", "amrit"))))
    assert [each.detail.strip(RLM) for each in seat_labels(setup)] == ["", "نئی", "نیا"]
    assert level_name("beginner").strip(RLM) == "نیا"


def test_the_reply_to_a_failed_ending_agrees_with_the_rival(open_game):
    open_game(language="ur_Latn")
    start = from_record({"hands": ["9H 3S", "2C 4S", ""], "leader": 0})
    after = start.after(Play(card := Card.parse("9H"))).after(Play(Card.parse("2C")))
    words = why_it_fails(SimpleNamespace(deal=start), card, Response(after, flaw=Flaw.OUTRUN))
    assert "Meher 2♣ ka thulla degi." in words


def test_a_renamed_regular_is_spoken_of_politely_and_a_name_is_never_a_select(open_game):
    open_game(language="ur_Latn")
    setup = TableSetup((HUMAN, replace(COMPANY[1], name="[a|b]"), COMPANY[0]))
    assert Narrator(seat_names(setup), 0).gets_away(1) == "[a|b] nikal gaye!"


def test_a_player_chooses_a_gender_with_their_portrait(open_game):
    game = open_game(language="ur_Latn")
    assert _("You got away") == "Aap nikal gaye"
    game.click("new")
    game.click("face0")
    game.click_at(game.scene.widgets["gender"].segments()["woman"].center)
    game.click("turban")
    game.click("done")
    assert _("You got away") == "Aap nikal gayin"
    assert game.app.store.player()[1:] == ("turban", "woman")


def test_at_a_shared_screen_you_is_whoever_holds_it(open_game):
    game = open_game(language="ur_Latn", gender="man")
    guest = replace(HUMAN, gender="woman")
    game.start(TableSetup((guest, guest, guest)))
    game.wait_for_player()
    game.click("reveal")
    game.wait_until(lambda: game.activity.viewer is not None)
    assert readers_gender() is Gender.WOMAN
    assert game.table.narrator.gets_away(2).endswith("gayin!")
    game.app.navigator.pop_to_root()
    assert readers_gender() is Gender.MAN


def test_a_stored_gender_comes_back_and_nonsense_is_not_said():
    seats = (replace(HUMAN, gender="woman"), HUMAN, HUMAN)
    stored = codec.seats_to_json(seats)
    assert [each.gender for each in codec.seats_from_json(stored, 3)] == ["woman", "", ""]
    assert "genders" not in codec.seats_to_json((HUMAN,) * 3)
    assert codec.seats_from_json(stored | {"genders": ["x", 1, []]}, 3) == (HUMAN,) * 3
    assert codec.settings_from_json({"gender": "x"}).gender == ""
