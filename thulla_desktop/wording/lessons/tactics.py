"""Four habits of a good player. They hold under every house rule."""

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


def shed_high(rules: HouseRules) -> Iterator[Part]:
    hands = (
        "9S 4S 3H 5H 8H 9H 3C 10C KC 2D 7D AD",
        "JS 7S 5S 2H KH QH 2C 8C JC 4D 6D JD",
        "3S 2S 4H 10H AH 6C 9C AC 3D 9D 10D KD",
        "8S 6S 6H 7H JH 4C 5C 7C QC 5D 8D QD",
    )
    yield NewCards(hands, MEHER)
    yield Explain(
        _(
            "You know the rules. Now for playing well! The highest card picks up after a thulla, "
            "so get rid of high cards at times when no thulla can come."
        )
    )
    yield Watch("JD, KD, QD")
    yield AskCard(
        _(
            "Everyone has followed suit and you play last, so this trick is sure to be discarded. "
            "Which diamond do you most want to be rid of?"
        ),
        "AD",
        (Slip(_("That keeps the A♦, which could pick up later. It is safe to play now.")),),
    )
    yield AskCard(
        _(
            "Good! Now you lead. No clubs have been played yet, so everyone probably has one. "
            "While a suit is this safe, lead your highest card in it."
        ),
        "KC",
        (
            Slip(_("A lower club is easy to lose later. The K♣ is safest now."), "3C 10C"),
            Slip(_("Spades and diamonds have been round once already. Try clubs."), "9S 4S 2D 7D"),
            Slip(_("Hearts are safe too, but yours are not very high. Your K♣ is the worry.")),
        ),
    )
    yield Watch("JC, AC, QC")
    yield Explain(
        _(
            "Your ace and king are both gone. The others did the same! Each time a suit goes "
            "round, it gets likelier that somebody has run out. So play high cards early."
        )
    )


def keep_low(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("KS 2C JC QD", "4S 8H 4C 5C 6D", "9S 3H 10H AH 7C", "5H 8C 10C 2D 9D"), MEHER)
    yield Watch("5C, 7C, 10C")
    yield AskCard(
        _(
            "Late in a deal, thullas come often, and a very low card is your way out of trouble. "
            "You play last here. Which club should you play, and which should you keep?"
        ),
        "JC",
        (
            Slip(
                _("With your 2♣ gone, you had to play the jack next time, and it picked up."),
                sequel=Watch("8C, JC, 4C, AH"),
            ),
        ),
    )
    yield AskCard(
        _(
            "Good! You won the trick, so you must lead, and any suit might meet a thulla now. "
            "Which card is sure to be beaten if Meher follows suit?"
        ),
        "2C",
        (
            Slip(
                _("Meher stayed under your queen, and the thulla came to you. Lead low."),
                "QD",
                Watch("6D, AH"),
            ),
            Slip(
                _("Everyone stayed under your king, and the thulla came to you. Lead low."),
                "KS",
                Watch("4S, 9S, 9D"),
            ),
        ),
    )
    yield Watch("4C, AH")
    yield Explain(
        _(
            "A thulla came, but Meher had to go over your 2♣, so she picked up. "
            "Keep a low card for when you need to pass the lead to somebody else."
        )
    )


def voids(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("QS 6H KH 7C", "5S 2H 9H 9C 3D", "4S 8S JC KD AD", "6S 8H 10H QC 7D"), MEHER)
    yield Explain(
        _(
            "A player with no cards of a suit is “void” in it. Every thulla tells you about "
            "a void, and good players remember it. Watch closely."
        )
    )
    yield Watch("9H, KD")
    yield AskWho(
        _("Who has just shown that they have no hearts?"),
        BILAL,
        _("Not quite. Hearts were led. Who played a card that is not a heart?"),
    )
    yield Watch("5S, 8S, 6S")
    yield AskCard(_("Remember that Bilal has no hearts! For now, follow suit."), "QS")
    yield AskCard(
        _("It is your lead. Think of what Bilal showed you. Which card keeps you out of trouble?"),
        "7C",
        (
            Slip(
                _("Bilal has no hearts, so a heart was sure to meet a thulla. Lead another suit."),
                sequel=Watch("2H, AD"),
            ),
        ),
    )
    yield Watch("9C, JC, QC, 8H")
    yield AskCard(
        _(
            "Simran has led a heart, and Bilal is still to play, so a thulla is coming. "
            "Make sure that you are not the one who picks up."
        ),
        "6H",
        (
            Slip(
                _("Your king was the highest heart when the thulla came. Stay under the 8♥."),
                sequel=Watch("9H, AD"),
            ),
        ),
    )
    yield Watch("2H, AD")
    yield Explain(
        _(
            "You stayed under the 8♥, so Simran picked up. Bilal stays void until he picks up "
            "a heart himself, so watch what people pick up, too."
        )
    )


def stuck(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("AS 3C QC", "5S 8S 6C 7D", "9H JH KH 10C"), YOU, face_up=True)
    yield Explain(
        _(
            "The hands are shown for this lesson. Bilal has one club, and the rest are hearts. "
            "You play right after him and have no hearts, so if he has to lead one, he is stuck."
        )
    )
    yield AskCard(
        _("Whoever wins a trick must lead the next. Which card makes Bilal win this one?"),
        "3C",
        (
            Slip(
                _("Your queen won, so the lead stayed with you. Lead a club that he must beat."),
                "QC",
                Watch("6C, 10C"),
            ),
            Slip(
                _("Bilal has no spades, so he gave you a thulla. Lead a suit that he must follow."),
                "AS",
                Watch("8S, KH"),
            ),
        ),
    )
    yield Watch("6C, 10C, 9H")
    yield AskCard(
        _("Bilal had nothing but hearts to lead. Give him a thulla with either card!"), "AS QC"
    )
    yield Watch("JH")
    yield AskCard(
        _("He picked up, so he had to lead again, and he is still stuck. Finish it!"), "AS QC"
    )
    yield Explain(
        _(
            "You got away, with two high cards! In a real deal the hands are hidden, but by "
            "remembering the cards you can work out who is stuck."
        )
    )
