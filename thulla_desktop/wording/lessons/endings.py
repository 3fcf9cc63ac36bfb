"""The lessons on the last card and the final two, as the learner's household plays them."""

from collections.abc import Iterator

from thulla_desktop.rules import HouseRules
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons.script import (
    MEHER,
    YOU,
    AskCard,
    AskDraw,
    Explain,
    NewCards,
    Part,
    Slip,
    Watch,
)

_MEHER_HOLDS = "9H 4C 10C 8S"


def last_card(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("5H", _MEHER_HOLDS, "7H JC 2S"), MEHER)
    yield Watch("9H, 7H")
    yield AskCard(_("You have only one card left, and it is lower than Meher’s 9♥. Play it!"), "5H")
    yield Explain(
        _(
            "You got away! You cannot lose now, and the others play on without you. "
            "But what if your last card is the highest in the trick?"
        )
    )
    yield NewCards(("KH", _MEHER_HOLDS, "7H JC 2S"), MEHER)
    yield Watch("9H, 7H")
    yield AskCard(_("This time your last card is a king. Play it, and see what happens."), "KH")
    yield from _winning_last_card(rules)
    yield NewCards(("KH", _MEHER_HOLDS, "3D JC 2S"), YOU)
    yield AskCard(_("One more thing can happen to a last card: a thulla. Lead your king."), "KH")
    yield Watch("9H, JC")
    yield Explain(
        _(
            "By your house rules you were away the moment you played, so the thulla could not "
            "touch you. Meher had the next highest heart, and she picked up."
        )
        if rules.last_card == "escape_at_once"
        else _(
            "Oh no! Nobody is away until the trick is over. Your king was the highest, so you "
            "picked up and are still in. A low card makes the best last card."
        )
    )


def _winning_last_card(rules: HouseRules) -> Iterator[Part]:
    if rules.last_card in ("escape", "escape_at_once"):
        yield Explain(
            _(
                "Your king won the trick, and by your house rules you still get away. "
                "Somebody else leads in your place."
            )
        )
        return
    if rules.last_card == "draw_discard":
        yield AskDraw(
            _(
                "Your king won, so you must lead, but you have no card! By your house rules you "
                "draw one from the discard pile and lead that. Pick any face-down card."
            ),
            "3C",
        )
    else:
        yield AskDraw(
            _(
                "Your king won, so you must lead, but you have no card! By your house rules you "
                "draw one from the next player and lead that. Pick any of Meher’s cards."
            ),
            "4C",
        )
    yield Watch("10C, JC")
    yield Explain(
        _(
            "You drew a low club and Bilal won that trick, so you got away after all. "
            "If your new card had won, you would have had to draw again."
        )
    )


def final_two(rules: HouseRules) -> Iterator[Part]:
    yield NewCards(("KC 4D", "7C 9D", ""), YOU, face_up=True)
    yield Explain(
        _(
            "Bilal has got away, so either you or Meher will lose. Every card that is not yours "
            "and not discarded must be hers. Here her hand is shown, above her name."
        )
    )
    yield AskCard(
        _(
            "If you both run out of cards together, whoever wins that last trick loses the deal. "
            "Which card should you lead first, so that Meher wins the last trick?"
        ),
        "KC",
        (
            Slip(
                _("That left your king to win the last trick, so you lost. Play the king first."),
                sequel=Watch("9D, 7C, KC"),
            ),
        ),
    )
    yield Watch("7C")
    yield AskCard(_("Your king is gone. Now lead the 4♦: Meher has to beat it."), "4D")
    yield Watch("9D")
    yield Explain(
        _(
            "Meher won the last trick, so you got away. Next: what if a last card wins "
            "while the other player still has cards?"
        )
    )
    if rules.last_two == "escape":
        yield NewCards(("KH", "5H 9C 3C", ""), YOU)
        yield AskCard(_("You have one card left, and Meher has three. Lead your king."), "KH")
        yield Watch("5H")
        yield Explain(
            _(
                "By your house rules a winning last card gets away, as long as the other player "
                "still has cards. So with two left, it is a race to run out first."
            )
        )
    else:
        yield from _drawing_with_two_left(rules)


def _drawing_with_two_left(rules: HouseRules) -> Iterator[Part]:
    from_pile = rules.last_two == "draw_discard"
    yield NewCards(("5H 3C 9C" if from_pile else "5H 3C 9C 8D", "KH", ""), MEHER)
    yield Watch("KH")
    yield AskCard(_("Meher has led her last card, the K♥. Follow suit."), "5H")
    yield Explain(
        _(
            "Her last card won, so she is not away yet. With two left, your house rules make her "
            "draw a card from the discard pile and lead it."
        )
        if from_pile
        else _(
            "Her last card won, so she is not away yet. With two left, your house rules make her "
            "draw a card from your hand and lead it."
        )
    )
    yield Watch("draw 8D")
    give_thulla = _(
        "She drew the 8♦, and you have no diamonds. Give a thulla with your highest card."
    )
    yield AskCard(
        give_thulla, "9C", (Slip(_("That is your lowest card. Give the 9♣ away instead.")),)
    )
    if rules.sudden_death:
        yield Explain(
            _(
                "Your house rules have “sudden death”: with two left, a thulla on a drawn card "
                "ends the deal on the spot. You got away with a card still in your hand!"
            )
        )
        return
    yield Watch("9C")
    yield AskCard(_("Meher picked up, and play goes on. Slip your last card under her 9♣."), "3C")
    yield Explain(_("You got away, and Meher is the last one in. Now you know how a deal ends!"))
