"""The backs of the cards. Each design draws its upper half, and is the same either way up."""

import pygame

from thulla_desktop.ui.art.backs.ajrak import ajrak
from thulla_desktop.ui.art.backs.bagh import bagh
from thulla_desktop.ui.art.backs.phulkari import phulkari
from thulla_desktop.ui.art.blank import print_reversible, shows_detail
from thulla_desktop.ui.theme import Deck

_DESIGNS = {"phulkari": phulkari, "bagh": bagh, "ajrak": ajrak}


def card_back(width: int, deck: Deck) -> pygame.Surface:
    """An unknown back gives the default one."""
    design = _DESIGNS.get(deck.back) or _DESIGNS[Deck().back]
    return print_reversible(design(shows_detail(width)), width)
