"""The spoken mode's own sentences."""

from unittest.mock import patch

import pygame

from tests.listener import FakeVoice
from tests.tour.samples import samples
from thulla_desktop.rules import CardSet, from_record
from thulla_desktop.scenes.play.headlines import last_two
from thulla_desktop.ui import speech

_HANDS = ["AH 2S QS", "KH 3C 9D", "2C", "4D 5H"]
_MOVES = ["4D", "QS", "5H", "AH", "KH", "2C", "2C", "3C"]
"""The player gives a thulla, gets one from a seat that goes away with it, and is then beaten."""


def listening(game):
    voice, add = FakeVoice(), speech.Announcer.add

    def note(announcer, line):
        game.heard.add(line.text)
        add(announcer, line)

    with (
        patch.object(speech, "system_voice", return_value=voice),
        patch.object(speech.Announcer, "add", note),
    ):
        _press(game, pygame.K_F2, pygame.K_F3, pygame.K_s)
        _at_the_table(game)
        _press(game, pygame.K_F2, pygame.K_F2)
        voice.failed = True
        game.frame()
    game.heard.update(voice.heard)
    for game.scene.text in samples(speech.what_to_install):
        game.scene.refresh()
        yield "no voice"
    game.go_back()


def _press(game, *keys):
    for key in keys:
        game.key(key)
        game.wait(0.5)


def _at_the_table(game):
    game.start_at(["AH 2S 9D", "5H 3S", "2C 3C"], moves=["AH", "5H", "2C"])
    game.wait_for_player()
    table, hand = game.table, game.playing.view.hand
    table.advise(min(hand), dict.fromkeys(hand, "10%"), "", CardSet(hand))
    _press(game, pygame.K_F3, pygame.K_s, *[pygame.K_RIGHT] * len(hand))
    game.app.navigator.pop_to_root()

    game.start_at(_HANDS)
    game.wait_for_player()
    positions = from_record({"hands": _HANDS, "leader": 3, "moves": _MOVES}).history()
    for position in positions:
        game.table.jump_to(position.view(0))
        _press(game, pygame.K_d, pygame.K_f)
    game.table.jump_to(positions[-1].view(None))
    game.table.announce(
        last_two(positions[0], from_record({"hands": ["2C", "3C", ""], "leader": 0}))
    )
    _press(game, pygame.K_s)
    game.app.navigator.pop_to_root()
