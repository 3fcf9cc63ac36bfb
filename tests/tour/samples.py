"""Shows a function's messages where the game would, without staging the rare facts behind each.

The messages are read from its source, so one that is added there joins the tour by itself.
"""

import ast
from functools import cache, partial
from inspect import getsource
from textwrap import dedent
from unittest.mock import patch

from thulla_desktop.rules import Card, Suit
from thulla_desktop.wording.catalogues import placeholders
from thulla_desktop.wording.i18n import _, ngettext, pgettext
from thulla_desktop.wording.phrases import card_count, card_name, mention, percent, suit_name

TYPED_NAMES = {"Muhammad Ali", "Harmanpreet"}
_TRANSLATORS = {"_": _, "pgettext": pgettext, "ngettext": partial(ngettext, count=13)}
_CARDS = ("card", "versus", "best", "top", "held", "high", "low", "reply")
_SHARES = ("chance", "least", "before", "after")


@cache
def marked_in(source, *markers):
    """For each call of one of these functions: its name, and its arguments that are literals."""
    return [
        (node.func.id, [each.value for each in node.args if isinstance(each, ast.Constant)])
        for node in ast.walk(ast.parse(dedent(source)))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in markers
    ]


def long_facts(message):
    """For each of its placeholders. One that is not known here gets a number."""
    facts = {
        **dict.fromkeys(_CARDS, card_name(Card.parse("10D"))),
        **dict.fromkeys(_SHARES, percent(0.88)),
        **dict(zip(("name", "other"), map(mention, sorted(TYPED_NAMES)), strict=True)),
        "suit": suit_name(Suit.DIAMONDS),
        "cards": card_count(13),
        "reason": "",
    }
    return {name: facts.get(name, 13) for name, _format, _conversion in placeholders(message)}


def samples(*functions):
    for function in functions:
        for marker, literals in marked_in(getsource(function), *_TRANSLATORS):
            yield _TRANSLATORS[marker](*literals).format(**long_facts(literals[-1]))


def in_place_of(game, owner, name, *functions):
    """The screen shows each sample where it would show what `owner.name()` gives."""
    for text in samples(*functions or [getattr(owner, name)]):
        with patch.object(owner, name, return_value=text):
            game.scene.refresh()
            yield f"+{name}"
    game.scene.refresh()


def in_the_panel(game, texts, part="text"):
    """The table's guidance panel shows each of these as its text, or as its title."""
    guidance = game.scene.guidance
    for text in texts:
        game.scene.say(guidance._replace(**{part: text}))
        yield f"+guidance {part}"
    game.scene.say(guidance)
