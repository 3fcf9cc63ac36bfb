"""A question, its options and the reason for its answer, in words."""

from collections.abc import Iterable, Sequence

from thulla_desktop.coach.quiz import DISCARD_PILE, Facts, Lead, Question, Skill
from thulla_desktop.coach.quiz.inferences import Inference, inference_from
from thulla_desktop.counting import Clue
from thulla_desktop.rules import Card, Suit
from thulla_desktop.rules.cards import RANK_NAMES, RANKS
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import (
    capitalised,
    card_count,
    card_name,
    in_hand_order,
    suit_name,
    with_commas,
)
from thulla_desktop.wording.plays import choice_sentence, forecast_sentence, inference_reason

_SEATS_EXPLAINED = 2


def skill_name(skill: Skill) -> str:
    return {
        Skill.COUNT: _("Counting a suit"),
        Skill.HIGHEST: _("Highest card out"),
        Skill.LOWEST: _("Lowest card out"),
        Skill.VOID: _("Voids"),
        Skill.HOLDER: _("Picked-up cards"),
        Skill.THULLA: _("Foreseeing a thulla"),
        Skill.PICKUP: _("Who would pick up"),
        Skill.LAST_HAND: _("The last hand"),
        Skill.PLAY: _("Choosing the card"),
        Skill.READING: _("Reading a hand"),
    }[skill]


def card_list(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, in_hand_order(cards)))


def score_words(right: int, asked: int) -> str:
    return _("{right} of {asked} right").format(right=right, asked=asked)


class QuestionWords:
    def __init__(self, facts: Facts, question: Question, names: Sequence[str]) -> None:
        self._facts, self._question, self._names = facts, question, names
        self._blanks = {
            "suit": "" if question.suit is None else suit_name(question.suit),
            "card": card_name(question.card) if question.card else "",
            "opponent": names[facts.others[0]],
        }

    def prompt(self) -> str:
        if self._question.skill is Skill.READING:
            sentence = _("Which of these is {name} least likely to hold?")
            return self._say(sentence, self._inference.seat)
        sentence = {
            Skill.COUNT: _("How many {suit} are still out?"),
            Skill.HIGHEST: _("Which is the highest of the {suit} still out?"),
            Skill.LOWEST: _("Which is the lowest of the {suit} still out?"),
            Skill.VOID: _("Who is sure to have no {suit} now?"),
            Skill.HOLDER: _("The {card} was picked up earlier. Where is it now?"),
            Skill.THULLA: _("If you lead {suit} now, will there be a thulla?"),
            Skill.PICKUP: _("If you lead the {card} now, who picks up?"),
            Skill.LAST_HAND: _("Two are left. Which cards does {opponent} hold?"),
            Skill.PLAY: _("So what do you play?"),
        }[self._question.skill]
        return self._say(sentence)

    def guidance(self) -> str:
        if self._question.skill is Skill.READING:
            what = choice_sentence(self._inference, self._names)
            return _("Trick {number}. {what}").format(number=self._inference.trick, what=what)
        return {
            Skill.VOID: _("Choose every such player, or none."),
            Skill.HOLDER: _("It may have moved again since."),
            Skill.THULLA: _("Go by what you have seen."),
            Skill.PICKUP: _("A thulla is certain, and so is who picks it up."),
            Skill.LAST_HAND: _("Your own cards are gold."),
            Skill.PLAY: _("The count tells you which of these would make you pick up."),
        }.get(self._question.skill, _("“Out” means in the other players’ hands."))

    def option(self, option: int) -> str:
        match self._question.skill:
            case Skill.COUNT:
                return str(option)
            case Skill.HIGHEST | Skill.LOWEST:
                return card_name(Card.of(self._suit, option))
            case Skill.PLAY | Skill.READING:
                return card_name(Card(option))
            case Skill.LAST_HAND:
                return RANK_NAMES[Card(option).rank]
            case Skill.THULLA:
                return {
                    Lead.THULLA: _("Yes, for certain"),
                    Lead.EITHER: _("Perhaps"),
                    Lead.CLEAN: _("No, for certain"),
                }[Lead(option)]
        return _("Discarded") if option == DISCARD_PILE else self._names[option]

    def answer(self, options: frozenset[int]) -> str:
        if self._question.skill is Skill.LAST_HAND:
            return card_list(map(Card, options))
        in_order = (option for option in self._question.options if option in options)
        return with_commas(map(self.option, in_order)) or _("Nobody")

    def reason(self, given: frozenset[int]) -> str:
        question = self._question
        match question.skill:
            case Skill.COUNT:
                return self._sum()
            case Skill.HIGHEST if RANKS - 1 in question.answer:
                return _("Nothing is higher than the ace, and it is neither gone nor in sight.")
            case Skill.LOWEST if 0 in question.answer:
                return _("Nothing is lower than the two, and it is neither gone nor in sight.")
            case Skill.HIGHEST | Skill.LOWEST if slip := self._slip(given):
                return slip
            case Skill.HIGHEST:
                return _("Each higher card is gone, or in plain sight.")
            case Skill.LOWEST:
                return _("Each lower card is gone, or in plain sight.")
            case Skill.VOID:
                seats = [*sorted(question.answer ^ given), *sorted(question.answer & given)]
                stories = map(self._void_story, seats[:_SEATS_EXPLAINED])
                return " ".join(stories) or self._say(_("Nobody is known to have no {suit} now."))
            case Skill.HOLDER:
                return self._whereabouts()
            case Skill.THULLA:
                return self._lead()
            case Skill.PICKUP:
                return f"{self._sure_thulla()} {self._top()}"
            case Skill.PLAY:
                wrong = (
                    each for each in (*given, *question.options) if each not in question.answer
                )
                cards = map(Card, (*question.answer, next(wrong)))
                return " ".join(forecast_sentence(self._facts, card, self._names) for card in cards)
            case Skill.READING:
                return inference_reason(self._inference, Card(min(question.answer)), self._names)
        return self._say(_("Whatever is not gone, and not in sight, is with {opponent}."))

    @property
    def _suit(self) -> Suit:
        assert self._question.suit is not None
        return self._question.suit

    @property
    def _inference(self) -> Inference:
        assert self._question.card is not None
        return inference_from(self._facts.view, self._question.card)

    def _say(self, sentence: str, seat: int = 0, **more: object) -> str:
        said = sentence.format(**self._blanks, name=self._names[seat], **more)
        return said if sentence.startswith("{name}") else capitalised(said)

    def _sum(self) -> str:
        view, suit = self._facts.view, self._suit
        lying = sum(play.card.suit == suit for play in view.trick)
        return self._say(
            _("13 {suit}, less {gone} gone, {own} of yours and {lying} on the table, leave {out}.")
            if lying
            else _("13 {suit}, less {gone} gone and {own} of yours, leave {out}."),
            gone=len(view.discard.of_suit(suit)),
            own=len(view.hand.of_suit(suit)),
            lying=lying,
            out=min(self._question.answer),
        )

    def _slip(self, given: frozenset[int]) -> str:
        """The card that a wrong highest or lowest lost track of, where the tricks show it."""
        if not (wrong := given - self._question.answer):
            return ""
        said, right = (Card.of(self._suit, min(ranks)) for ranks in (wrong, self._question.answer))
        if (said < right) == (self._question.skill is Skill.HIGHEST):
            sentence = _("The {card} is neither gone nor in sight, so it is still out.")
            return sentence.format(card=card_name(right))
        evidence = self._facts.ledger.cards.get(said)
        if evidence is None or evidence.clue is not Clue.DISCARDED:
            return ""
        sentence = _("The {card} was discarded in trick {trick}.")
        return sentence.format(card=card_name(said), trick=evidence.trick)

    def _void_story(self, seat: int) -> str:
        shown = self._facts.ledger.voids[seat].get(self._suit)
        if held := self._facts.seen_with(seat, self._suit):
            return self._say(_("{name} still holds the {held}."), seat, held=card_name(max(held)))
        if shown is None:
            return self._say(_("{name} may well hold {suit}."), seat)
        if shown.clue is Clue.VOID_AGAIN:
            return self._say(_("{name} had no {suit}, gained some, and has none left."), seat)
        return self._say(_("{name} had no {suit} in trick {trick}."), seat, trick=shown.trick)

    def _whereabouts(self) -> str:
        assert self._question.card is not None
        evidence = self._facts.ledger.cards[self._question.card]
        sentence = {
            Clue.DISCARDED: _("The {card} was played again, and discarded in trick {trick}."),
            Clue.TAKEN: _("{name} took the hand that held the {card}, before trick {trick}."),
        }.get(evidence.clue, _("{name} picked up the {card} in trick {trick}, and has kept it."))
        return self._say(sentence, min(self._question.answer), trick=evidence.trick)

    def _lead(self) -> str:
        if Lead.CLEAN in self._question.answer:
            return self._say(_("You saw every opponent gain {suit} that they have yet to play."))
        if Lead.EITHER in self._question.answer:
            return self._say(
                _("Nobody is known to have no {suit}, and enough are out to go round.")
            )
        return self._sure_thulla()

    def _sure_thulla(self) -> str:
        facts, suit = self._facts, self._suit
        if voids := facts.voids(suit):
            return self._void_story(voids[0])
        doubtful, unplaced = facts.in_doubt(suit), facts.unplaced(suit)
        if not unplaced:
            return self._say(
                _("All the {suit} are accounted for, so {name} has none."), doubtful[0]
            )
        return self._say(
            _("Pickups aside, {players} players share {cards} in {suit}, so someone has none.")
            if len(doubtful) < len(facts.others)
            else _("{players} players share {cards} in {suit}, so someone has none."),
            cards=card_count(len(unplaced)),
            players=len(doubtful),
        )

    def _top(self) -> str:
        facts, seat = self._facts, min(self._question.answer)
        if seat != facts.seat:
            sentence = _("{name} has to beat your {card}, and is highest when the thulla comes.")
            return self._say(sentence, seat)
        if facts.before_void(self._suit):
            return self._say(_("Nobody can beat your {card} before the thulla."))
        return self._say(_("{name} plays next, so your {card} stays highest."), facts.others[0])
