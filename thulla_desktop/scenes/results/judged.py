"""What the judge made of a person's deal."""

from collections.abc import Callable, Sequence
from functools import partial

from thulla_desktop.coach.review import Review, Verdict, accuracy, best_move, mistakes
from thulla_desktop.coach.review.grades import sound_choices
from thulla_desktop.rules import Play
from thulla_desktop.scenes.review.controls import move_picture
from thulla_desktop.scenes.shell.parts import avatar, onward_arrow, run_of_marks
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.ui.text.style import BODY, CAPTION, FIGURE, ITEM, REMARK, SMALL, Align
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, joined, mention, with_commas
from thulla_desktop.wording.rating import accuracy_words, luck_sentence, luck_words
from thulla_desktop.wording.results import comparison
from thulla_desktop.wording.review import sound_choices_words, take_sentence

_LUCK_HEIGHT = 80
_MOVE_HEIGHT = 66
JUDGED_HEIGHT = _LUCK_HEIGHT + 2 * (_MOVE_HEIGHT + GAP)
ReviewAt = Callable[[int | None], object]
"""Opens the review, at the move with this number if one is given."""


def own_play(analysis: Analysis, names: Sequence[str], review: ReviewAt) -> Node | None:
    """Accuracy and luck, then the best move and the costliest."""
    done = analysis.review
    if analysis.is_working:
        waiting = Label(_("Working out your accuracy…"), BODY.coloured(Role.QUIET).centred)
        return Panel(waiting, align=Align.CENTRE).sized(height=JUDGED_HEIGHT)
    if not (done and done.luck):
        return None
    score = accuracy(done.verdicts)
    figure = centred(
        Label("–" if score is None else str(score), FIGURE, lines=1),
        Label(_("Accuracy, out of 100"), CAPTION.centred),
        gap=0,
    )
    luck = centred(
        Label(luck_words(done.luck), ITEM), Label(luck_sentence(done.luck), CAPTION), gap=0
    )
    summary = Row(Described(accuracy_words(score), figure).sized(width=130), luck, gap=WIDE)
    return Column(
        Panel(summary, padding=(GAP, TIGHT), align=Align.CENTRE).sized(height=_LUCK_HEIGHT),
        *(() if score is None else _moves(done, names, review)),
    )


def _moves(done: Review, names: Sequence[str], review: ReviewAt) -> list[Node | None]:
    """Where there is no best move or no costliest, a mark for each choice takes its place."""
    best, worst = _best(done, review), _costliest(done, names, review)
    return [best, None if best and worst else _sound_choices(done, review), worst]


def person_tile(analysis: Analysis, name: str, review: Callable[[], object]) -> Node:
    """One of several people at a shared screen."""
    done, words = analysis.review, _("Review my play")
    if done:
        words = accuracy_words(accuracy(done.verdicts))
    lines = centred(Label(name, SMALL.strong, lines=1), Label(words, CAPTION), gap=0)
    face = Column(
        Row(avatar(analysis.seat, name, 19), lines, gap=TIGHT).sized(grow=1), padding=(6, 2)
    )
    return Tile(f"review{analysis.seat}", name, review, face, detail=words).sized(
        height=54, least=40
    )


def _best(review: Review, action: ReviewAt) -> Node | None:
    verdict = best_move(review.verdicts)
    if not (verdict and verdict.judgement and verdict.references):
        return None
    tempting = verdict.references.casual
    text = comparison(verdict, tempting, verdict.judgement.chances[tempting])
    return _move_tile("best", _("Your best move"), Role.GOOD, verdict, text, action)


def _sound_choices(review: Review, action: ReviewAt) -> Node:
    sound = sound_choices(review.verdicts)
    title = sound_choices_words(sound)
    words = centred(Label(title, ITEM.coloured(Role.GOOD), lines=1), run_of_marks(sound), gap=TIGHT)
    weighing = Label(_("Accuracy counts a big mistake for more than a small one."), CAPTION)
    parts = Row(words.sized(grow=1.2), None if all(sound) else weighing, onward_arrow())
    face = Column(parts.sized(grow=1), padding=(WIDE, TIGHT))
    return Tile("choices", title, partial(action, None), face).sized(height=_MOVE_HEIGHT)


def _costliest(review: Review, names: Sequence[str], action: ReviewAt) -> Node | None:
    for verdict in mistakes(review.verdicts)[:1]:
        mistake = verdict.mistake
        if mistake and mistake.better:
            text = comparison(verdict, mistake.better, mistake.chance)
        else:
            text = take_sentence(verdict, [mention(name) for name in names])
        return _move_tile("costliest", _("Your costliest move"), Role.GOLD, verdict, text, action)
    return None


def _move_tile(
    key: str, title: str, colour: Role, verdict: Verdict, text: str, action: ReviewAt
) -> Node:
    move = verdict.decision.move
    title = joined(title, _("Trick {number}").format(number=verdict.decision.view.trick_number))
    words = centred(Label(title, ITEM.coloured(colour), lines=1), Label(text, REMARK), gap=0)
    parts = Row(move_picture(move).sized(width=42), words, onward_arrow(), gap=10)
    face = Column(parts.sized(grow=1), padding=(WIDE, TIGHT))
    detail = with_commas([card_name(move.card), text]) if isinstance(move, Play) else text
    show = partial(action, verdict.decision.number)
    return Tile(key, title, show, face, detail=detail).sized(height=_MOVE_HEIGHT)
