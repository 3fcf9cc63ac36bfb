"""Plain words for what just happened, and for what the player may do."""

from collections.abc import Sequence

from thulla_desktop.rules import Card, View
from thulla_desktop.rules.events import (
    Discarded,
    Drew,
    Event,
    Exit,
    GotAway,
    LeadPassed,
    Lost,
    MustDraw,
    PickedUp,
    Played,
    Took,
    TrickEnd,
)
from thulla_desktop.rules.position import highest_play
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_count, card_name, mention, suit_name


class Narrator:
    """Speaks to the seat `you` in the second person, and of every other by name."""

    def __init__(self, names: Sequence[str], you: int | None) -> None:
        self.names = [mention(name) for name in names]
        self.full_names = names
        """For badges. Sentences use `names`, which may be shortened."""
        self.you = you

    def about(self, seat: int, to_you: str, of_another: str, **facts: object) -> str:
        return (to_you if seat == self.you else of_another).format(name=self.names[seat], **facts)

    def dealing(self, dealer: int) -> str:
        return self.about(dealer, _("You deal."), _("{name} deals."))

    def gets_away(self, seat: int) -> str:
        return self.about(seat, _("You get away!"), _("{name} gets away!"))

    def caption(self, events: Sequence[Event], counts: Sequence[int] = ()) -> str:
        """The last of these events, after as much of the same move as helps to explain it.

        `counts`, the hand sizes by then, tell how a deal was lost.
        """
        if not events:
            return ""
        event = events[-1]
        earlier = events[-2] if len(events) > 1 else None
        match event:
            case Played() if isinstance(earlier, Drew):
                return self._drew(earlier)
            case Played():
                leads = not any(isinstance(each, Played) for each in _this_trick(events[:-1]))
                return self._played(event, leads)
            case PickedUp() | Discarded():
                last = next(each for each in reversed(events) if isinstance(each, Played))
                return self._trick_end(last, event, _this_trick(events[:-1]))
            case Drew():
                return self._drew(event)
            case Took():
                return self._took(event)
            case GotAway(how=Exit.DRAWN_FROM) if isinstance(earlier, Drew):
                return f"{self._drew(earlier)} {self._got_away(event)}"
            case GotAway() if isinstance(earlier, Took):
                return f"{self._took(earlier)} {self._got_away(event)}"
            case GotAway() if isinstance(earlier, PickedUp | GotAway):
                return f"{self.brief(earlier)} {self._got_away(event)}"
            case GotAway():
                return self._got_away(event)
            case MustDraw(seat):
                return self.about(
                    seat,
                    _("Your last card won the trick, so you must draw another."),
                    _("{name} won the trick with a last card, and must draw another."),
                )
            case LeadPassed(seat):
                return self.about(
                    seat, _("The lead passes to you."), _("The lead passes to {name}.")
                )
            case Lost(seat):
                lost = self.about(seat, _("You lose the deal."), _("{name} loses the deal."))
                if counts and not counts[seat]:
                    why = _("No cards are left, so the highest last card loses.")
                    return f"{why} {lost}"
                return f"{self._got_away(earlier)} {lost}" if isinstance(earlier, GotAway) else lost

    def _trick_end(self, last: Played, end: TrickEnd, trick: Sequence[Event]) -> str:
        highest = highest_play(each for each in trick if isinstance(each, Played))
        if isinstance(end, PickedUp) and highest and highest.seat != end.seat:
            return self.about(
                end.seat,
                _("The {card} is away. Yours is the highest still in, so you pick up {cards}."),
                _("The {card} is away. {name} is the highest still in, and picks up {cards}."),
                card=card_name(highest.card),
                cards=card_count(len(end.cards)),
            )
        if isinstance(end, PickedUp):
            picked_up = self.about(
                end.seat,
                _("You played the highest and pick up {cards}."),
                _("{name} played the highest and picks up {cards}."),
                cards=card_count(len(end.cards)),
            )
            return f"{self._void(last)} {picked_up}"
        if last.thulla:
            outcome = _("Nobody is left to pick up, so the trick is discarded.")
            return f"{self._void(last)} {outcome}"
        if any(isinstance(each, Played) and each.off_suit for each in trick):
            return _("The first trick is safe, so it is discarded.")
        return _("Everyone followed suit, so the trick is discarded.")

    def prompt(self, view: View) -> str:
        """What the seat whose turn it is may do."""
        if view.draw:
            assert view.turn is not None
            return self.about(
                view.turn, _("Pick a face-down card."), _("{name}, pick a face-down card.")
            )
        suit = view.led_suit
        if suit is None:
            return (
                _("Lead the A♠ to begin.")
                if view.trick_number == 1
                else _("Your lead: play any card.")
            )
        if view.hand.of_suit(suit):
            return _("Your turn: follow {suit}.").format(suit=suit_name(suit))
        if view.is_safe_trick:
            return _("You have no {suit}: play any card.").format(suit=suit_name(suit))
        return _("You have no {suit}: any card is a thulla.").format(suit=suit_name(suit))

    def confirmation(self, card: Card) -> str:
        return _("Play the {card}? Choose it again to play it.").format(card=card_name(card))

    def objection(self, view: View) -> str:
        """Why a dimmed card cannot be played."""
        if view.led_suit is None:
            return _("The deal must open with the A♠.")
        return _("You still hold {suit}, so you must follow suit.").format(
            suit=suit_name(view.led_suit)
        )

    def _played(self, play: Played, leads: bool) -> str:
        card = card_name(play.card)
        if play.thulla:
            return self._void(play)
        if play.off_suit:
            return self.about(
                play.seat,
                _("You have no {suit} and play the {card}."),
                _("{name} has no {suit} and plays the {card}."),
                suit=suit_name(play.led),
                card=card,
            )
        if leads:
            return self.about(
                play.seat, _("You lead the {card}."), _("{name} leads the {card}."), card=card
            )
        return self.about(
            play.seat, _("You play the {card}."), _("{name} plays the {card}."), card=card
        )

    def _void(self, play: Played) -> str:
        return self.about(
            play.seat,
            _("You have no {suit}."),
            _("{name} has no {suit}."),
            suit=suit_name(play.led),
        )

    def brief(self, event: PickedUp | GotAway) -> str:
        if isinstance(event, GotAway):
            return self._got_away(event)
        return self.about(
            event.seat,
            _("You pick up {cards}."),
            _("{name} picks up {cards}."),
            cards=card_count(len(event.cards)),
        )

    def _drew(self, drew: Drew) -> str:
        card = card_name(drew.card)
        if drew.source is None:
            return self.about(
                drew.seat,
                _("You draw the {card} from the discard pile."),
                _("{name} draws the {card} from the discard pile."),
                card=card,
            )
        if drew.source == self.you:
            return _("{name} draws the {card} from your hand.").format(
                name=self.names[drew.seat], card=card
            )
        return self.about(
            drew.seat,
            _("You draw the {card} from {other}’s hand."),
            _("{name} draws the {card} from {other}’s hand."),
            card=card,
            other=self.names[drew.source],
        )

    def _took(self, took: Took) -> str:
        cards = card_count(took.count)
        if took.giver == self.you:
            return _("{name} takes your hand of {cards}.").format(
                name=self.names[took.seat], cards=cards
            )
        return self.about(
            took.seat,
            _("You take {other}’s hand of {cards}."),
            _("{name} takes {other}’s hand of {cards}."),
            other=self.names[took.giver],
            cards=cards,
        )

    def _got_away(self, away: GotAway) -> str:
        if away.how is Exit.SUDDEN_DEATH:
            return self.about(
                away.seat,
                _("A thulla on the drawn card: you get away."),
                _("A thulla on the drawn card: {name} gets away."),
            )
        return self.gets_away(away.seat)


def _this_trick(events: Sequence[Event]) -> Sequence[Event]:
    ends = [index for index, event in enumerate(events) if isinstance(event, TrickEnd)]
    return events[ends[-1] + 1 :] if ends else events
