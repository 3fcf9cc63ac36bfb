"""What is said while a deal from a real table is entered."""

from thulla_desktop.rules import Deal, Play, Take
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.fitting import Conflict, Misfit
from thulla_desktop.rules.moves import SeenMove
from thulla_desktop.session.entry import YOU, Entry, Problem, StartFault
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import card_count, card_name, suit_name


def fault_sentence(fault: StartFault | Misfit, narrator: Narrator) -> str:
    if isinstance(fault, StartFault):
        return _start_sentence(fault, narrator)
    card, seat, names = card_name(fault.card), fault.seat, narrator.names
    if fault.conflict is Conflict.NO_TAKE:  # The table may no longer have that seat.
        return _conflict_sentences()[fault.conflict]
    if _may_be_out_of_turn(fault):
        sentence = (
            _("It is your card next, but the {card} is not in your hand.")
            if seat == YOU
            else _("It is {name}’s card next, but the {card} is in your hand.")
        )
    elif seat == YOU and fault.conflict is Conflict.MUST_FOLLOW:
        sentence = _("You held the {card}, so you had to follow suit.")
    else:
        sentence = _conflict_sentences()[fault.conflict]
    return sentence.format(
        name=names[seat],
        other=names[fault.holder],
        card=card,
        suit=suit_name(fault.card.suit),
        cards=card_count(fault.size),
    )


def gone_advice(entry: Entry) -> str:
    """How to finish marking what is gone, by the shorter way. Empty if too many are marked."""
    gone, marked = len(DECK) - sum(entry.counts), len(entry.gone)
    out = sum(entry.counts[1:]) - sum(map(len, entry.held[1 : entry.seats]))
    missing = gone - len(entry.discard)
    if missing < 0:
        return ""
    if marked == out:
        sentence = _(
            "If these are the cards that were still out, swap. If not, mark {missing} more."
        )
    elif marked < out < missing + marked:
        sentence = _(
            "Mark {missing} more as gone. Or mark only the {out} still out, and then swap."
        )
    else:
        sentence = _("Mark {missing} more as gone.")
    return sentence.format(missing=missing, out=out)


def likely_mend(fault: Misfit, deal: Deal) -> str:
    """What to do if the slip may lie before the card that showed it up. Otherwise empty."""
    if _may_be_out_of_turn(fault):
        return _("Replace it, or use Insert if a card was left out.")
    if fault.conflict is Conflict.VOID:
        for before, move in reversed(list(zip(deal.history(), deal.moves, strict=False))):
            had_to_follow = before.trick and before.trick[0].card.suit == fault.card.suit
            is_theirs = had_to_follow and before.turn == fault.seat
            if is_theirs and isinstance(move, Play) and move.card.suit != fault.card.suit:
                return _("Replace it, or the {card} in trick {number}.").format(
                    card=card_name(move.card), number=before.trick_number
                )
    return ""


def _may_be_out_of_turn(fault: Misfit) -> bool:
    if fault.seat == YOU:
        return fault.conflict in (Conflict.ELSEWHERE, Conflict.NOT_HELD)
    return fault.conflict is Conflict.ELSEWHERE and fault.holder == YOU


def _conflict_sentences() -> dict[Conflict, str]:
    return {
        Conflict.START: _("These voids leave some cards with nobody to hold them."),
        Conflict.OVER: _("The deal was already over."),
        Conflict.OPENS: _("The deal must open with the A♠."),
        Conflict.GONE: _("The {card} had already gone to the discard pile."),
        Conflict.ON_TABLE: _("The {card} was already on the table."),
        Conflict.ELSEWHERE: _("The {card} was in {other}’s hand, and not in {name}’s."),
        Conflict.NOT_HELD: _("All of {name}’s cards are known, and the {card} is not among them."),
        Conflict.VOID: _("The {card} cannot be {name}’s, who had run out of {suit}."),
        Conflict.NO_ROOM: _(
            "If the {card} was {name}’s, the voids leave some cards with nobody to hold them."
        ),
        Conflict.MUST_FOLLOW: _("The {card} was in {name}’s hand, and suit must be followed."),
        Conflict.NOT_VOID: _(
            "There must be {suit} in {name}’s hand: the others have no room for them all."
        ),
        Conflict.NOT_IN_PILE: _("The {card} was not among the discards to draw from."),
        Conflict.NO_TAKE: _("That hand could not be taken at this point."),
        Conflict.TAKEN_SIZE: _("{name}’s hand had {cards}. Mark them all."),
        Conflict.TAKEN_LACKS: _("The {card} was in {name}’s hand. Mark it too."),
    }


def _start_sentence(fault: StartFault, narrator: Narrator) -> str:
    sentences = {
        Problem.NO_RIVAL: _("Someone besides you must still hold cards."),
        Problem.LEADER_AWAY: _("The lead cannot be {name}’s, whose hand is empty."),
        Problem.NO_CARDS: _("Mark the cards that you held."),
        Problem.HAND_SIZE: _("Mark the {wanted} cards that you were dealt. Marked: {marked}."),
        Problem.NO_OPENER: _("The A♠ is not among your cards. Say who had it."),
        Problem.TOO_MANY_KNOWN: _("Too many cards are marked as {name}’s: {marked} of {wanted}."),
        Problem.TOO_MANY_HELD: _("The hands add up to {marked} cards, but the pack has 52."),
        Problem.GONE_COUNT: _(
            "By the sizes of the hands, the cards gone come to {wanted}. Marked as gone: {marked}."
        ),
    }
    name = narrator.names[fault.seat]
    return sentences[fault.problem].format(name=name, marked=fault.marked, wanted=fault.wanted)


def question(deal: Deal, narrator: Narrator) -> str:
    """What to enter next."""
    if deal.turn is None:
        return ""
    if deal.draw:
        return narrator.about(
            deal.turn, _("Which card did you draw?"), _("Which card did {name} draw?")
        )
    return narrator.about(deal.turn, _("What did you play?"), _("What did {name} play?"))


def move_name(seen: SeenMove) -> str:
    return _("Take") if isinstance(seen.move, Take) else card_name(seen.move.card)


def entry_state(entry: Entry) -> str:
    deal, count = entry.deal, len(entry.moves)
    if deal is None or entry.fault:
        return _("Needs correcting") if count else _("Not set up yet")
    if deal.is_over:
        return _("Finished")
    return ngettext("{count} move entered", "{count} moves entered", count).format(count=count)
