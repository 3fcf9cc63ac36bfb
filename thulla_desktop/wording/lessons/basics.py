"""The first three lessons: following suit, the first trick and the thulla."""

from collections.abc import Iterator

from thulla_desktop.rules import HouseRules
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons.script import (
    BILAL,
    MEHER,
    YOU,
    AskCard,
    AskWho,
    Explain,
    NewCards,
    Part,
    Slip,
    Watch,
)

_WITH_THE_ACE = "AS 9S 4S 2S 3H 8H KH 5C 10C QC 2D 7D JD"
_WITH_THE_KING = "KS JS 7S 5S 3S 2H 9H QH 2C 8C 4D 9D AD"
_WITH_THE_QUEEN = "QS 10S 8S 6S 5H 7H JH 4C 7C JC 5D 8D QD"
_WITHOUT_SPADES = "4H 6H 10H AH 3C 6C 9C KC AC 3D 6D 10D KD"


def follow_suit(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("7S JH QH 6C KC", "10S 8H 9C 3D QD", "4S 5H AC 7D 9D"), MEHER)
    yield Explain(
        _(
            "Welcome to Thulla! We are joining a deal part of the way through. Your cards are at "
            "the bottom. Get rid of them all and you “get away”. The last player with cards loses."
        )
    )
    yield Explain(
        _(
            "Every card has a suit: spades ♠, hearts ♥, clubs ♣ or diamonds ♦. In each suit the 2 "
            "is lowest. After 10 come the jack (J), queen (Q), king (K) and, highest, the ace (A)."
        )
    )
    yield Watch("8H, 5H")
    yield AskCard(
        _(
            "Meher went first, or “led”, with a heart. So everyone who has a heart must play one. "
            "That is “following suit”. Click a heart, or choose with the arrow keys and Enter."
        ),
        "JH QH",
    )
    yield Explain(
        _(
            "One card from each player makes a “trick”. Everyone followed suit, so these cards "
            "go to the discard pile, and nobody has to keep them."
        ),
        over_trick=True,
    )
    yield AskCard(
        _(
            "Your heart was the highest, so you “won” the trick and you lead the next one. "
            "The leader may choose any card. Try a club ♣."
        ),
        "6C KC",
        (Slip(_("You could lead that in a real deal, but it is not a club. Look for the ♣.")),),
        _("Your lead: play a club."),
    )
    yield Watch("9C, AC")
    yield AskWho(
        _("Everyone followed suit again. Who played the highest club, and so leads next?"),
        BILAL,
        _("Not quite. The ace (A) is the highest card of all. Who played the A♣?"),
    )
    yield Watch("4S")
    yield AskCard(_("Bilal’s ace won, and now he has led a spade ♠. Follow suit."), "7S")
    yield Watch("10S")
    yield Explain(
        _("Well done! Three tricks, and three of your cards are gone. That is how you play.")
    )


def first_trick(rules: HouseRules) -> Iterator[Part]:
    safe = rules.first_trick == "safe"
    yield NewCards((_WITH_THE_ACE, _WITH_THE_KING, _WITHOUT_SPADES, _WITH_THE_QUEEN))
    yield AskCard(
        _(
            "A deal begins with all 52 cards being shared out. Whoever has the ace of spades "
            "must lead it. This time that is you: play the A♠."
        ),
        "AS",
    )
    if safe:
        yield Watch("KS, AH, QS")
        yield Explain(
            _(
                "Bilal has no spades, so he may play any card. By your house rules the first "
                "trick is “safe”: it carries on, and all of it is discarded."
            ),
            over_trick=True,
        )
    else:
        yield Watch("KS, AH")
        yield Explain(
            _(
                "Bilal has no spades, so he plays another suit. That is a “thulla”. By your house "
                "rules it stops even the first trick, and the A♠ has to pick the cards up."
            ),
            over_trick=True,
        )
    yield Explain(_("Your ace was the highest spade, so you would lead next. Now for a new deal."))
    yield NewCards((_WITH_THE_KING, _WITH_THE_QUEEN, _WITHOUT_SPADES, _WITH_THE_ACE))
    yield Watch("AS")
    yield AskCard(
        _(
            "Simran has the A♠ this time. High cards bring trouble later, and nothing can go "
            "wrong under an ace. So get rid of your highest spade."
        ),
        "KS",
        (
            Slip(
                _("That is allowed, but you have a higher spade. The king (K) is the one to lose.")
            ),
        ),
    )
    yield Watch("QS, AH")
    yield Explain(
        _("Good! Your king is discarded. In the first trick, play your highest spade.")
        if safe
        else _("Good! Your king is gone, and it was Simran’s ace that picked up, not you.")
    )


def thulla(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("4H 2C 3D 6D KD", "QH 7S 10C 2D 9D", "8C JS 5S 5C 8D", "3S 6H 9H JC 4D"), YOU)
    yield AskCard(
        _("Now for the move that gives the game its name. It is your lead: play the 4♥."),
        "4H",
        (Slip(_("Keep that one for now. Play the 4♥, and watch what Bilal does.")),),
        _("Your lead: play the 4♥."),
    )
    yield Watch("QH, 8C")
    yield Explain(
        _(
            "Bilal has no hearts, so he may play any card. That is a “thulla”! "
            "It stops the trick at once, so Simran does not play at all."
        ),
        over_trick=True,
    )
    yield AskWho(
        _(
            "After a thulla, whoever played the highest card of the suit that was led must "
            "pick up the whole trick. Hearts were led. Who picks up?"
        ),
        MEHER,
        _("Not quite. Only the hearts count, and the Q♥ is higher than the 4♥. Who played it?"),
    )
    yield Explain(
        _(
            "Meher’s queen takes all three cards, so she has more than before. "
            "Whoever picks up leads the next trick."
        )
    )
    yield Watch("7S, JS, 3S")
    yield AskCard(
        _(
            "Spades were led and you have none, so now you give the thulla! You may play any card. "
            "High cards are the ones that pick up, so give away your highest."
        ),
        "KD",
        (Slip(_("That is a thulla too, but it would leave you with the K♦. Give the king away.")),),
    )
    yield Explain(
        _(
            "Bilal’s jack was the highest spade, so he picked up all four cards. "
            "Giving a thulla is good for you. Getting one is what to watch out for."
        )
    )
