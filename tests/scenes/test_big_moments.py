"""The effects that mark a thulla, a big pickup, the last two, getting away and a win."""

import pygame
import pytest

from tests.tour.play import short_deal
from thulla_desktop.session.session import Round, Session
from thulla_desktop.ui.table import Effect, effects
from thulla_desktop.ui.table.timeline import Timeline
from tools.driver import table_of

BIG_PICKUP = ["AH 2S", "2H 3S", "3H 4S", "4H 5S", "2C 3C"]
AWAY = ["2H", "AH 3C 4C", "3H 5C 6D"]


@pytest.fixture
def cues(monkeypatch):
    """Each cued beat's effect, words, sound and length."""
    seen, add = [], Timeline.add

    def noting(timeline, beat):
        if beat.cue:
            seen.append((beat.cue.effect, beat.cue.words, beat.sound, timeline._length(beat)))
        add(timeline, beat)

    monkeypatch.setattr(Timeline, "add", noting)
    return seen


def play_a_trick(game, hands):
    game.start_at(hands)
    game.wait_for_player()
    game.click_at(game.card_point(next(c for c in game.playing.view.hand if "H" in str(c))))
    game.wait_for_player()


@pytest.mark.parametrize(("seats", "figures"), [(5, ["+5"]), (4, [])])
def test_a_thulla_lands_and_only_a_big_pickup_is_counted_out(game, cues, seats, figures):
    play_a_trick(game, [*BIG_PICKUP[: seats - 1], BIG_PICKUP[-1]])
    assert [effect for effect, *_ in cues[:2]] == [Effect.SLAM, Effect.THULLA]
    assert [words[1:-1] for _, words, *_ in cues[2:]] == figures


def test_getting_away_is_cheered_and_leaves_the_last_two(game, cues):
    play_a_trick(game, AWAY)
    assert [cue[:3] for cue in cues] == [
        (Effect.AWAY, "You get away!", "cheer"),
        (Effect.LAST_TWO, "The last two!", "last_two"),
    ]


def test_the_faces_of_a_moment_come_to_the_middle(game, monkeypatch):
    shown = {}

    def note(canvas, at, radius, seat, name, look):
        if game.table.layout.middle.collidepoint(at):
            shown[name] = look.name

    monkeypatch.setattr(effects, "draw_avatar", note)
    play_a_trick(game, AWAY)
    assert shown == {"You": "PLEASED", "Meher": "THINKING", "Bilal": "THINKING"}


def test_two_who_leave_together_make_no_last_two(game, cues):
    play_a_trick(game, ["2H", "AH 3C 4C", "3H"])
    assert [sound for _, _, sound, _ in cues] == ["cheer", "away"]


@pytest.mark.parametrize("setting", [{"speed": "fast"}, {"reduced_motion": True}], ids=str)
def test_moments_are_short_for_those_who_ask(open_game, cues, setting):
    play_a_trick(open_game(**setting), AWAY)
    assert [0 < seconds <= 0.8 for *_, seconds in cues] == [True, True]


def test_nothing_flies_under_reduced_motion(open_game, cues, monkeypatch):
    for name in ("draw_effect", "draw_faces", "plate_shift", "slammed"):
        monkeypatch.delattr(effects, name)
    play_a_trick(open_game(reduced_motion=True), BIG_PICKUP)
    assert len(cues) == 3


@pytest.mark.parametrize(
    ("losers", "effect", "words"),
    [
        ((1, 2), Effect.WIN, "You win the session!"),
        ((0, 2), Effect.AWAY, "Meher wins the session!"),
    ],
)
def test_a_win_is_marked_at_the_table_until_a_click(game, cues, losers, effect, words):
    rounds = [Round(short_deal(3, loser), 7) for loser in losers]
    game.app.games.open(Session("won", table_of(3, deals=2), rounds, 1))
    game.wait(0.6)
    assert [cue[:2] for cue in cues] == [(effect, words)]
    assert game.table.is_busy
    game.click_at((400, 300))
    assert not game.table.is_busy


def test_the_last_two_are_announced_to_a_listener(open_spoken):
    game, ear = open_spoken(speed="instant")
    game.start_at(AWAY)
    ear.listen()
    heard = ear.until("Skip to the result", ear.press(pygame.K_RETURN))
    assert "You get away! The last two!" in heard
