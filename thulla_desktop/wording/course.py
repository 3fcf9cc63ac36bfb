"""What each stage teaches."""

from typing import NamedTuple

from thulla_desktop.coach.course import Stage
from thulla_desktop.coach.quiz.inferences import HOW_OFTEN_RIGHT
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent


class Method(NamedTuple):
    name: str
    purpose: str
    steps: list[tuple[str, str]]
    cards: str
    """A picture for the method, as it might come up in a deal."""
    motto: str
    """What a counter says to themselves on seeing `cards`."""
    caution: tuple[str, str] | None = None
    """A heading, and where the method falls short."""


def method_of(stage: Stage) -> Method:
    return {
        Stage.ONE_SUIT: _one_suit,
        Stage.HIGH_AND_LOW: _high_and_low,
        Stage.VOIDS: _voids,
        Stage.PICKUPS: _pickups,
        Stage.FOUR_SUITS: _four_suits,
        Stage.LAST_HAND: _last_hand,
        Stage.COUNT_TO_CARD: _count_to_card,
        Stage.READING: _reading,
    }[stage]()


def _pile_exceptions() -> tuple[str, str]:
    return _("Two exceptions"), _(
        "A card thrown off suit in a safe first trick is gone too, from its own suit. "
        "A card drawn from the discard pile is no longer gone."
    )


def _one_suit() -> Method:
    return Method(
        _("One suit"),
        _("Know when a suit is too thin to go round again."),
        [
            (
                _("Keep one number"),
                _(
                    "Pick your longest suit, and remember only how many of it are gone to the "
                    "discard pile. Start at nought."
                ),
            ),
            (
                _("Count tricks, not cards"),
                _(
                    "A trick that everyone follows is “clean”, and is discarded. With four "
                    "players, count 4, 8, 12. A thulla adds nothing: its cards go back into a hand."
                ),
            ),
            (
                _("Subtract when you need it"),
                _(
                    "Take those gone and those that you can see from 13. The rest are “out”, in "
                    "other hands. With fewer out than opponents, your lead must meet a thulla."
                ),
            ),
        ],
        "3H 9H JH KH",
        _("“Four hearts gone.\nI hold three, so six are out.”"),
        _pile_exceptions(),
    )


def _high_and_low() -> Method:
    return Method(
        _("High and low cards"),
        _("Know which of your cards must win, and which must lose."),
        [
            (
                _("Watch only the ends"),
                _(
                    "The middle cards seldom matter. Keep two names in mind: the top card and "
                    "the bottom card that are still out."
                ),
            ),
            (
                _("Move inwards"),
                _(
                    "Note which of A K Q J and 2 3 4 5 are discarded. When your top or bottom "
                    "card goes, step to the next that is neither gone nor yours."
                ),
            ),
            (
                _("Compare with your hand"),
                _(
                    "A card above the top one wins every trick, so shed it early. A card below "
                    "the bottom one loses the lead to anyone who follows, so keep it."
                ),
            ),
        ],
        "2S 3S KS AS",
        _("“Ace and king gone, two and three gone. Top queen, bottom four.”"),
        _pile_exceptions(),
    )


def _voids() -> Method:
    return Method(
        _("Voids"),
        _("Know who has run out of a suit before you lead it."),
        [
            (
                _("Pin it on a face"),
                _(
                    "When someone cannot follow, look at them and say the name and the suit to "
                    "yourself. That player is void in it."
                ),
            ),
            (
                _("Take it off, put it back"),
                _(
                    "A void ends when that player picks the suit up, even as the thulla card. "
                    "Once they have played those cards, they are void again."
                ),
            ),
            (
                _("Go round the table"),
                _(
                    "Before you lead, ask of each player in turn: can they follow? One void, or "
                    "too few cards out to go round, makes a thulla certain."
                ),
            ),
        ],
        "4H QH 8C",
        _("“Bilal threw a club on hearts.\nBilal: no hearts.”"),
    )


def _pickups() -> Method:
    return Method(
        _("Pickups"),
        _("Know cards in other hands, and make someone else pick up."),
        [
            (
                _("A pickup is an open hand"),
                _(
                    "Cards that are picked up are not gone, and you know just where they are. "
                    "Say them with the name, lowest first."
                ),
            ),
            (
                _("Let them go when they are played"),
                _(
                    "Drop a card from that name when it is played. If that trick is picked up "
                    "too, move the card to the new name."
                ),
            ),
            (
                _("Lead under them"),
                _(
                    "Find the first void after you. If someone before it must beat your card, "
                    "they pick up. If nobody can, you do."
                ),
            ),
        ],
        "6D KD 2S",
        _("“Meher picked up.\nMeher: six and king of diamonds, two of spades.”"),
    )


def _four_suits() -> Method:
    return Method(
        _("All four suits"),
        _("Keep the whole pack in four numbers."),
        [
            (
                _("Always the same order"),
                _(
                    "Say how many are gone, black and red in turn: spades, hearts, clubs, "
                    "diamonds. Four numbers, like the end of a phone number."
                ),
            ),
            (
                _("Change one, repeat all"),
                _(
                    "A clean trick changes one number. Say all four again after every trick, "
                    "even after a thulla, when none has changed."
                ),
            ),
            (
                _("Check, then add the rest"),
                _(
                    "Your four numbers add up to the discard pile. Once they come easily, add "
                    "voids and top cards, but only for suits that you hold."
                ),
            ),
        ],
        "AS AH AC AD",
        _("“Four, eight, nought, four.” Then a clean club trick: “Four, eight, four, four.”"),
        _pile_exceptions(),
    )


def _last_hand() -> Method:
    return Method(
        _("The last hand"),
        _("With two left, name every card that your opponent holds."),
        [
            (
                _("Turn the count round"),
                _(
                    "Late in a deal fewer cards are out than gone. From then on, remember the "
                    "ones that are out, suit by suit, starting with those picked up."
                ),
            ),
            (
                _("Strike off, and add"),
                _(
                    "Strike a card off when it is discarded or you pick it up. Add a card of "
                    "your own when someone else picks it up, and any drawn from the pile."
                ),
            ),
            (
                _("What is left is theirs"),
                _(
                    "When two are left, your list is your opponent’s hand. Check its length "
                    "against the number of cards that they hold."
                ),
            ),
        ],
        "5S 9S KH 2D",
        _("“Spades five, nine. Hearts king. No clubs. Diamonds two.”"),
    )


def _count_to_card() -> Method:
    return Method(
        _("From the count to the card"),
        _("Turn what you have counted into the card that you play."),
        [
            (
                _("Will a thulla come?"),
                _(
                    "For each suit that you could play, look at the players after you. One void, "
                    "or too few cards out, makes a thulla certain."
                ),
            ),
            (
                _("Who would be highest?"),
                _(
                    "If nobody can beat your card before the thulla, you pick up. Even a lead of "
                    "the two picks up if the next player is void."
                ),
            ),
            (
                _("Find the way out"),
                _(
                    "Stay under a card on the table, lead under a card that the next player must "
                    "play, or lead a suit with plenty still out."
                ),
            ),
        ],
        "2H 9C",
        _("“Meher is next, and has no hearts.\nSo not my two: the nine of clubs.”"),
        (
            _("Not every pickup is bad"),
            _(
                "It can be worth it, to keep the lead or a low card. "
                "Here you are asked only when it would clearly hurt."
            ),
        ),
    )


def _reading() -> Method:
    strong = {
        tell.name.lower(): percent(rates["strong"]) for tell, rates in HOW_OFTEN_RIGHT.items()
    }
    return Method(
        _("Reading a hand"),
        _("Tell what someone probably holds from what they chose to play."),
        [
            (
                _("Under: nothing between"),
                _(
                    "To stay under the highest card, people play the highest that will do. So a "
                    "five under a queen suggests no six to jack."
                ),
            ),
            (
                _("Over: nothing under"),
                _(
                    "Going over, with others still to play, risks a thulla. A cautious player "
                    "does it only with no card that would stay under."
                ),
            ),
            (
                _("A thulla: nothing higher"),
                _(
                    "A thulla is a chance to be rid of a bad card. It is usually the highest of "
                    "its suit in that hand."
                ),
            ),
        ],
        "QH 5H",
        _("“Bilal put the five under the queen.\nBilal: probably no six to jack.”"),
        (
            _("Likely, not certain"),
            _(
                "Casual players keep to these habits. For Strong players the three held {ducked}, "
                "{went_over} and {threw} of the time: they often go over on purpose."
            ).format(**strong),
        ),
    )
