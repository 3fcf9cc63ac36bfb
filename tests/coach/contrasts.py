"""One contrast for each sentence that can be said, with long facts."""

from itertools import product

from thulla_desktop.coach.contrast import Contrast, Difference, Motif, Sequel, SequelKind, Void
from thulla_desktop.counting import Clue, Evidence
from thulla_desktop.rules import Card, Suit
from thulla_desktop.wording.contrast import contrast_sentence

TEN, QUEEN = Card.parse("10D"), Card.parse("QD")
VOID = Void(1, Suit.DIAMONDS, Evidence(Clue.VOID_AGAIN, 12))
_ONLY_CERTAIN = {Motif.STRANDS, Motif.KEEPS_LOW}
_CERTAIN = _ONLY_CERTAIN | {
    *(Motif.PICKUP, Motif.EMPTIES_SUIT, Motif.FILLS_VOID, Motif.WAY_OUT, Motif.RIVAL_WAY_OUT),
    *(Motif.STUCK, Motif.HOLDS_RIVAL, Motif.PASSES_LEAD, Motif.WINS_LEAD),
}


def _differences():
    for motif, void, known, count in product(Motif, (VOID, None), (TEN, None), (10, 0)):
        if (void or not known) and (void or motif is not Motif.FILLS_VOID):
            if motif not in _ONLY_CERTAIN:
                yield Difference(motif, (0.85, 0.25), 2, Suit.DIAMONDS, void, known, count)
            if motif in _CERTAIN:
                yield Difference(motif, None, 2, Suit.DIAMONDS, count=count)
    for kind in SequelKind:
        yield Difference(Motif.TAKES_PILE, (0.85, 0.25), sequel=Sequel(kind, 2, Suit.DIAMONDS))
    yield from (Difference(Motif.WINS_LEAD, (0.85, 0.25)), Difference(Motif.STRANDS, seat=2), None)


def _worded_alike(contrast):
    return "".join(filter(str.isalpha, contrast_sentence(contrast, "ABCD")))


CONTRASTS = list(
    {
        _worded_alike(each): each
        for each in reversed([Contrast(QUEEN, TEN, difference) for difference in _differences()])
    }.values()
)
