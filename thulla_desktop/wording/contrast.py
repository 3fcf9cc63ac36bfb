"""Why one card and not another, as a sentence."""

from collections.abc import Sequence

from thulla_desktop.coach.contrast import Contrast, Difference, Motif, Sequel, SequelKind, Void
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, percent, suit_name

_ROUNDING = 5
"""Rates come from a sample, so they are not given to the nearest one in a hundred."""


def contrast_sentence(contrast: Contrast, names: Sequence[str]) -> str:
    if not contrast.is_equal:
        return difference_sentence(contrast, names)
    equal = _("The {card} and the {versus} are about equal. {reason}")
    reason = difference_sentence(contrast, names) if contrast.difference else ""
    card, versus = card_name(contrast.card), card_name(contrast.versus)
    return equal.format(card=card, versus=versus, reason=reason).strip()


def difference_sentence(contrast: Contrast, names: Sequence[str]) -> str:
    difference, card, versus = (
        contrast.difference,
        *map(card_name, (contrast.card, contrast.versus)),
    )
    if difference is None:
        sentence = _("No one thing decides it, but the {card} does better when it is played out.")
        return sentence.format(card=card)
    seat, suit, known = difference.seat, difference.suit, difference.known
    template = _about_chances(difference) if difference.rates else _about_certainties(difference)
    sentence = template.format(
        card=card,
        versus=versus,
        name="" if seat is None else names[seat],
        suit="" if suit is None else suit_name(suit),
        known="" if known is None else card_name(known),
        void=_void_clause(difference.void, names) if difference.void else "",
        count=difference.count,
        odds=_odds(difference, card, versus),
    )
    if difference.sequel:
        return f"{sentence} {_sequel_sentence(difference.sequel, names, card, versus)}"
    return sentence


def _sequel_sentence(sequel: Sequel, names: Sequence[str], card: str, versus: str) -> str:
    return {
        SequelKind.CLEAN_LEAD: _("You can then lead {suit} without a thulla."),
        SequelKind.RIVAL_PICKS_UP: _("Your next lead can make {name} pick up."),
        SequelKind.YOU_GIVE_THULLA: _("After the {card} you are likelier to give a thulla."),
        SequelKind.YOU_PICK_UP: _("After the {versus} you are likelier to pick up soon."),
        SequelKind.USES_WAY_OUT: _("Losing the lead again uses up a low card."),
        SequelKind.RIVAL_GIVES_THULLA: _(
            "After the {versus}, {name} can shed a card with a thulla."
        ),
        SequelKind.RIVAL_GETS_AWAY: _("After the {versus}, {name} can soon get away."),
    }[sequel.kind].format(
        card=card,
        versus=versus,
        name="" if sequel.seat is None else names[sequel.seat],
        suit="" if sequel.suit is None else suit_name(sequel.suit),
    )


def _void_clause(void: Void, names: Sequence[str]) -> str:
    return _("{name} has no {suit} left").format(name=names[void.seat], suit=suit_name(void.suit))


def _odds(difference: Difference, card: str, versus: str) -> str:
    """A sentence tells of the card after which its event is the likelier."""
    rates = difference.rates or (0, 1)
    seldom, often = sorted(_ROUNDING * round(100 * rate / _ROUNDING) for rate in rates)
    if often == 100 and (seldom == 0 or difference.sequel):
        return ""
    if difference.sequel:  # It compares the two cards, and needs the room.
        return " " + _("({often} of the time)").format(often=percent(often / 100))
    # Translators: how often a thing happens after one card, and after the other.
    odds = _("({often} of the time; {seldom} if you play the {other})")
    other = versus if rates[0] > rates[1] else card
    return " " + odds.format(often=percent(often / 100), seldom=percent(seldom / 100), other=other)


def _about_chances(difference: Difference) -> str:
    void, count = difference.void, difference.count
    match difference.motif:
        case Motif.PICKUP if difference.known is not None:
            return _("{void}, and {name}’s {known} goes under the {versus}: you pick up{odds}.")
        case Motif.PICKUP if void:
            return _("{void}: the {versus} stays highest, and you pick up{odds}.")
        case Motif.PICKUP if count:
            return _(
                "With {count} still out in {suit}, the {versus} comes back with a thulla{odds}."
            )
        case Motif.PICKUP:
            return _("The {versus} stays highest until a thulla comes, and you pick up{odds}.")
        case Motif.FEEDS_RIVAL:
            return _("With the {versus}, {name} picks up and leads{odds}.")
        case Motif.RIVAL_THULLA:
            return _("The {versus} lets {name} be rid of a card with a thulla{odds}.")
        case Motif.RIVAL_PICKUP if void:
            return _("{void}, so with the {card} it is {name} who picks up{odds}.")
        case Motif.RIVAL_PICKUP:
            return _("With the {card}, {name} picks up this trick{odds}.")
        case Motif.TAKES_PILE if difference.suit is not None and not difference.sequel:
            return _("With the {card} you pick up, but you get to lead {suit} next{odds}.")
        case Motif.TAKES_PILE:
            return _("With the {card} you pick up, but you choose the next suit{odds}.")
        case Motif.SHEDS_DANGER if void:
            return _("{void}. If you keep the {card}, you later pick up on them{odds}.")
        case Motif.SHEDS_DANGER:
            return _("If you keep the {card}, you later pick up on {suit}{odds}.")
        case Motif.SHEDS_WINNER:
            return _("If you keep the {card}, your {suit} later make you pick up or lead{odds}.")
        case Motif.SHEDS_HIGH:
            return _("If you keep the {card}, it later makes you pick up or lead{odds}.")
        case Motif.EMPTIES_SUIT if count:
            return _("The {card} shortens your {suit}, so you later give a thulla on them{odds}.")
        case Motif.EMPTIES_SUIT:
            return _("The {card} empties your {suit}, so you later give a thulla on them{odds}.")
        case Motif.MAKES_WAY_OUT:
            return _("After the {card}, your {suit} are later a way to lose the lead{odds}.")
        case Motif.FILLS_VOID:
            return _("{void}, and without your {card} later gives a thulla on them{odds}.")
        case Motif.KEEPS_GUARD if count:
            return _(
                "You need all your low {suit}: spend one, and you later pick up on them{odds}."
            )
        case Motif.KEEPS_GUARD:
            return _("The {versus} guards your {suit}: without it you later pick up on them{odds}.")
        case Motif.EXPOSES_SUIT:
            return _("After the {versus}, you later pick up on {suit}{odds}.")
        case Motif.WAY_OUT if count:
            return _("You later need every low card in {suit} to lose the lead{odds}.")
        case Motif.WAY_OUT:
            return _("Keep the {versus} as a way out: you later use {suit} to lose the lead{odds}.")
        case Motif.KEEPS_DUCK:
            return _("Keep the {versus}: it later stays under somebody’s card{odds}.")
        case Motif.KEEPS_WINNER:
            return _("Keep the {versus}, so that you can later win the lead in {suit}{odds}.")
        case Motif.RIVAL_WAY_OUT:
            return _("{name} would pick up the {versus}, and later use {suit} as a way out{odds}.")
        case Motif.NEXT_PICKUP:
            return _("After the {versus}, you pick up the next trick{odds}.")
        case Motif.STUCK:
            return _("After the {versus} you get stuck on lead, and pick up twice running{odds}.")
    return _about_the_trick(difference)


def _about_certainties(difference: Difference) -> str:
    match difference.motif:
        case Motif.KEEPS_LOW:
            return _(
                "Keep the {versus}: it can go under {count} more of the {suit} still out "
                "than the {card} can."
            )
        case Motif.PICKUP:
            return _("{name} has no {suit}, so the {versus} comes back with a thulla.")
        case Motif.EMPTIES_SUIT:
            return _("The {card} empties your {suit}: if {name} leads them, you give a thulla.")
        case Motif.FILLS_VOID:
            return _("After the {card}, {name} must follow in {suit} and cannot give a thulla.")
        case Motif.WAY_OUT:
            return _("The {card} leaves you more ways to put {name} on lead in {suit}.")
        case Motif.RIVAL_WAY_OUT:
            return _("The {card} leaves {name} fewer ways to put you on lead in {suit}.")
        case Motif.STUCK:
            return _("The {versus} leaves you on lead, with no card that can lose it.")
        case Motif.STRANDS if difference.suit is not None:
            return _(
                "After the {card}, {name} is stuck on lead. "
                "The {versus} lets {name} put you on lead in {suit}."
            )
        case Motif.STRANDS:
            return _(
                "After the {card}, {name} is stuck on lead: you always play under or give a thulla."
            )
    return _about_the_trick(difference)


def _about_the_trick(difference: Difference) -> str:
    """These read the same whether they come from playouts or from the solver."""
    if difference.motif is Motif.HOLDS_RIVAL:
        return _("The {versus} lets {name} get away ahead of you{odds}.")
    if difference.motif is Motif.PASSES_LEAD:
        return _("The {versus} wins the trick, so you have to lead{odds}.")
    assert difference.motif is Motif.WINS_LEAD
    if difference.suit is None or difference.sequel:
        return _("With the {card} you lead the next trick, and choose its suit{odds}.")
    return _("With the {card} the lead is yours{odds}, and you need it to lead {suit} next.")
