"""Says which characters a run shows, and splits plain text into runs."""

import re
from typing import NamedTuple

from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.runs import LatinRun, Run
from thulla_desktop.ui.text.suits import SuitRun
from thulla_desktop.wording.phrases import SUIT_SIGNS

_SUIT_OR_LETTERS = re.compile("[♠♥♦♣]|[^♠♥♦♣]+")


class Span(NamedTuple):
    start: int
    end: int
    level: int
    run: Run

    @property
    def right_to_left(self) -> bool:
        return self.level % 2 == 1


def plain_spans(text: str, size: int, weight: Weight) -> list[Span]:
    spans = []
    for match in _SUIT_OR_LETTERS.finditer(text):
        part = match[0]
        run = (
            SuitRun(SUIT_SIGNS[part], size) if part in SUIT_SIGNS else LatinRun(part, size, weight)
        )
        spans.append(Span(match.start(), match.end(), 0, run))
    return spans
