"""What a counter notices in a trick, and what they say to themselves after it."""

from collections.abc import Collection, Iterator, Sequence

from thulla_desktop.coach.quiz import Exercise, Facts, Skill, WatchedTrick
from thulla_desktop.coach.quiz.inferences import inferences
from thulla_desktop.counting import Clue, Knowledge
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.events import Discarded, Drew, Event, PickedUp, Played, Took
from thulla_desktop.wording.i18n import _, ngettext, pgettext
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import (
    SUIT_ORDER,
    capitalised,
    card_name,
    suit_name,
    with_and,
    with_commas,
)
from thulla_desktop.wording.plays import choice_sentence, inference_note
from thulla_desktop.wording.quiz import card_list

_MOST_CARDS_NAMED = 13


def suit_list(suits: Sequence[Suit]) -> str:
    return with_and(suit_name(suit) for suit in SUIT_ORDER if suit in suits)


def thrown_off_suit(trick: Sequence[Played]) -> str:
    """Points out the cards of a safe first trick that could pass for spades."""
    cards = card_list(play.card for play in trick if play.off_suit and not play.thulla)
    return cards and _("Off suit, but discarded too: {cards}").format(cards=cards)


def noticed(
    trick: WatchedTrick, skills: Sequence[Skill], suits: Sequence[Suit], narrator: Narrator
) -> str:
    sentences = [each for event in trick.events for each in _notice(event, suits, narrator)]
    if trick.after.trick:
        return " ".join([*sentences, _("It is your turn now.")])
    if not sentences:
        return _("This trick changes nothing in {suits}.").format(suits=suit_list(suits))
    if Skill.COUNT in skills and trick.before.discard == trick.after.discard:
        sentences.append(_("So no more are gone."))
    if {Skill.VOID, Skill.THULLA, Skill.PLAY} & {*skills}:
        sentences += [each for suit in suits for each in _void_changes(trick, suit, narrator.names)]
    return " ".join(sentences)


def read_from(
    trick: WatchedTrick, cards: Collection[Card | None], names: Sequence[str]
) -> tuple[str, str]:
    """What to keep in mind after the trick, and why, if one of these cards was chosen in it."""
    made = (each for each in inferences(trick.after) if each.trick == trick.number)
    if read := next((each for each in made if each.card in cards and each.is_taught), None):
        return inference_note(read, names), choice_sentence(read, names)
    return _("Nothing to remember"), _("Watch which card each player chooses.")


def _void_changes(trick: WatchedTrick, suit: Suit, names: Sequence[str]) -> Iterator[str]:
    before, after = Facts(trick.before), Facts(trick.after)
    for seat in after.others:
        was_void, is_void = seat in before.voids(suit), seat in after.voids(suit)
        if was_void and not is_void:
            yield _("That ends {name}’s void.").format(name=names[seat])
        elif is_void and before.seen_with(seat, suit):
            yield _("{name} is void again.").format(name=names[seat])


def _notice(event: Event, suits: Sequence[Suit], narrator: Narrator) -> Iterator[str]:
    match event:
        case Played(seat, _card, led) if event.off_suit and led in suits and seat != narrator.you:
            yield _("{name} has no {suit}.").format(name=narrator.names[seat], suit=suit_name(led))
        case Discarded(cards) if named := _named(cards, suits):
            yield _("Gone to the discard pile: {cards}.").format(cards=named)
        case PickedUp(seat, cards) if named := _named(cards, suits):
            yield narrator.about(
                seat,
                pgettext("cards by name", "You pick up {cards}."),
                pgettext("cards by name", "{name} picks up {cards}."),
                cards=named,
            )
        case Drew(_seat, card) if card.suit in suits:
            yield narrator.caption([event])
        case Took():
            yield narrator.caption([event])


def _named(cards: CardSet, suits: Sequence[Suit]) -> str:
    return card_list(card for card in cards if card.suit in suits)


def kept_in_mind(
    facts: Facts, skills: Sequence[Skill], suits: Sequence[Suit], names: Sequence[str]
) -> str:
    """The few words that are worth remembering, for these skills."""
    if Skill.LAST_HAND in skills:
        out = [card for card in facts.out if card.suit in suits]
        if 0 < len(out) <= _MOST_CARDS_NAMED:
            return _("Still out: {cards}").format(cards=card_list(out))
    ordered = [suit for suit in SUIT_ORDER if suit in suits]
    if Skill.HIGHEST in skills or Skill.LOWEST in skills:
        phrases = [_ends(facts, suit) for suit in ordered]
    elif Skill.PLAY in skills:
        phrases = [_out(facts, ordered), *_voids(facts, ordered, names)]
    elif Skill.HOLDER in skills or Skill.PICKUP in skills:
        phrases = [*_holdings(facts, suits, names), *_voids(facts, ordered, names)]
    elif Skill.VOID in skills or Skill.THULLA in skills:
        phrases = list(_voids(facts, ordered, names)) or [
            _("No voids known among the others, in {suits}").format(suits=suit_list(suits))
        ]
    else:
        phrases = [_gone(facts, ordered)]
    return " · ".join(phrases) or _("Nothing to remember")


def _gone(facts: Facts, suits: Sequence[Suit]) -> str:
    counts = (_suit_count(suit, len(facts.view.discard.of_suit(suit))) for suit in suits)
    return _("Gone: {counts}").format(counts=with_commas(counts))


def _out(facts: Facts, suits: Sequence[Suit]) -> str:
    counts = (_suit_count(suit, len(facts.out.of_suit(suit))) for suit in suits)
    return _("Still out: {cards}").format(cards=with_commas(counts))


def _suit_count(suit: Suit, count: int) -> str:
    return {
        Suit.SPADES: ngettext("{count} spade", "{count} spades", count),
        Suit.HEARTS: ngettext("{count} heart", "{count} hearts", count),
        Suit.DIAMONDS: ngettext("{count} diamond", "{count} diamonds", count),
        Suit.CLUBS: ngettext("{count} club", "{count} clubs", count),
    }[suit].format(count=count)


def _ends(facts: Facts, suit: Suit) -> str:
    if not (out := facts.out.of_suit(suit)):
        return _("No {suit} are out").format(suit=suit_name(suit))
    return _("Top {high}, bottom {low}").format(high=card_name(max(out)), low=card_name(min(out)))


def _voids(facts: Facts, suits: Sequence[Suit], names: Sequence[str]) -> Iterator[str]:
    for suit in suits:
        if seats := facts.voids(suit):
            who = with_commas(names[seat] for seat in seats)
            yield _("{names}: no {suit}").format(names=who, suit=suit_name(suit))


def _holdings(facts: Facts, suits: Sequence[Suit], names: Sequence[str]) -> Iterator[str]:
    for seat in facts.others:
        if named := _named(facts.ledger.seen[seat], suits):
            yield _("{name}: {cards}").format(name=names[seat], cards=named)


def whereabouts(knowledge: Knowledge, card: Card, names: Sequence[str]) -> str:
    """What the card counter says of a card that is not on the table."""
    holder, evidence = knowledge.holder(card), knowledge.card_evidence(card)
    if card in knowledge.discard:
        sentence = _("The {card} has been discarded.")
    elif card in knowledge.view.hand:
        sentence = _("The {card} is in your hand.")
    elif holder is None:
        sentence = _("Who holds the {card}?")
    elif evidence and evidence.clue is Clue.PICKED_UP:
        sentence = _("{name} picked up the {card} in trick {trick}.")
    else:
        sentence = _("{name} must hold the {card}.")
    name = "" if holder is None else names[holder]
    return sentence.format(name=name, card=card_name(card), trick=evidence and evidence.trick)


def exercise_task(exercise: Exercise) -> str:
    if all(item.question.skill is Skill.READING for item in exercise.items):
        return _("Watch what the others choose to play")
    if len(exercise.suits) == len(SUIT_ORDER):
        return _("Keep track of all four suits")
    sentence = (
        _("Keep track of the {suits}, your longest suit")
        if exercise.follows_longest_suit
        else _("Keep track of the {suits}")
    )
    return capitalised(sentence.format(suits=suit_list(exercise.suits)))


def exercise_reminder(exercise: Exercise) -> str:
    deal = exercise.items[0].deal
    if deal.start.trick_number > 1:
        return _(
            "Strike off what is discarded or comes to you. Add your cards that others pick up."
        )
    if all(item.question.skill is Skill.READING for item in exercise.items):
        return _("These are Casual players: they stay under the highest card, and shed high ones.")
    if "draw_discard" in (deal.rules.last_card, deal.rules.last_two):
        return _(
            "A clean trick is gone, unless a card is later drawn from the discard pile. "
            "After a thulla, the cards are back in a hand."
        )
    return _("A clean trick is gone for good. After a thulla, the cards are back in a hand.")
