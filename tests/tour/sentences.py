"""Sentences that a walk meets only by luck, with long facts and in their real boxes."""

import re
from dataclasses import replace
from functools import cache
from gettext import NullTranslations
from itertools import product
from random import Random
from unittest.mock import patch

from tests.coach.contrasts import CONTRASTS, QUEEN
from tests.tour.play import leave_table, reach_turn
from tests.tour.samples import TYPED_NAMES, in_the_panel, samples
from tests.tour.school import give_answer
from thulla_desktop.coach import advice
from thulla_desktop.coach.lessons import LESSONS
from thulla_desktop.coach.quiz import Facts, QuizItem, Skill, questions_about
from thulla_desktop.rules import (
    PRESETS,
    Card,
    CardSet,
    HouseRules,
    Suit,
    events,
    from_record,
    numbered_deal,
)
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.learn.lessons.controller import Lesson
from thulla_desktop.scenes.learn.questions.asking import Asking
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording import i18n, plays
from thulla_desktop.wording.hints import hint_sentence
from thulla_desktop.wording.lessons.syllabus import syllabus_entry
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import suit_name
from thulla_desktop.wording.quiz import QuestionWords
from thulla_desktop.wording.rule_notes import rule_note
from thulla_desktop.wording.tables import seat_labels

SETUP = TableSetup((HUMAN, *map(Seat, sorted(TYPED_NAMES)), Seat()))
VARIANTS = [HouseRules().with_option(key, each) for key in OPTIONS for each in OPTIONS[key]]
TEN, SUIT = Card.parse("10D"), Suit.DIAMONDS
CARDS = CardSet.parse("8D 9D 10D")


def _moments():
    """The last events of a move, for everything that the narrator can say."""
    for seat, other in ((0, 1), (1, 0), (1, 2)):
        led, thulla = events.Played(seat, TEN, SUIT), events.Played(other, Card(0), SUIT, True)
        thrown, away = replace(thulla, thulla=False), events.GotAway(other, events.Exit.DRAWN_FROM)
        drew, took = events.Drew(seat, TEN, other), events.Took(seat, other, 13, None)
        picked_up, discarded = events.PickedUp(seat, CARDS), events.Discarded(CARDS, seat)
        yield from ([led], [thulla, led], [led, thrown], [drew, away], [took, away])
        yield from (
            [led, thulla, picked_up],
            [led, thulla, replace(picked_up, seat=3 * (seat == 0))],
        )
        yield from ([led, last, discarded] for last in (led, thulla, thrown))
        yield from ([picked_up, away], [away, events.Lost(seat)], [events.Lost(other)])
        yield from ([replace(drew, source=None)], [events.MustDraw(seat, None, False)])
        yield [events.LeadPassed(seat, other, False)]
        yield [picked_up, events.GotAway(seat, events.Exit.SUDDEN_DEATH)]


def _rule_notes():
    deciding = [
        *(moment[-1] for moment in _moments()),
        *(events.GotAway(1, how) for how in events.Exit),
        events.MustDraw(1, None, True),
        events.LeadPassed(1, 2, True),
        events.Took(1, 2, 3, None),
    ]
    starts = [numbered_deal(1, 4, rules) for rules in VARIANTS]
    last_card = {"hands": ["AH", "2C 3C", "4H 5H", "6H"], "leader": 0, "moves": ["AH"]}
    starts.append(from_record(last_card))
    notes = (rule_note(event, start) for start, event in product(starts, deciding))
    return dict.fromkeys(filter(None, notes))


def _hints():
    """Every reason in the longest frame, and every other frame."""
    forced = (advice.OpeningAce(), advice.OnlyCard(), advice.GetsAway(), advice.LastCard())
    yield from (advice.Hint(TEN, reason, {TEN: 0.5}) for reason in forced)
    chances = dict.fromkeys(CardSet.parse("6D 7D 8D 9D 10D QD"), 0.5)
    plain = advice.Hint(QUEEN, advice.BestChance(), chances, None, CardSet.parse("8D 9D QD"))
    yield from (replace(plain, contrast=each) for each in CONTRASTS)
    yield from (replace(plain, chances=dict.fromkeys(chances, each)) for each in (0, 0.5, 0.99, 1))
    yield replace(plain, equal=CardSet(chances))
    yield replace(plain, take=advice.TakeAdvice(1, 0.22, 0.88, True))
    plain = replace(plain, contrast=CONTRASTS[0])
    yield from (replace(plain, equal=CardSet.parse(each)) for each in ("QD", "9D QD"))
    yield replace(plain, chances={**chances, QUEEN: 0})


def at_the_table(game):
    game.prefer(counter="everything")
    game.start(SETUP)
    reach_turn(game)
    table, playing = game.table, game.playing
    names, card = table.narrator.names, min(playing.view.playable)
    for hint in _hints():
        table.advise(card, {}, hint_sentence(hint, names))
        yield "+hint"
    for text in samples(
        Narrator.dealing, Narrator.prompt, Narrator.confirmation, Narrator.objection
    ):
        table.advise(card, {}, text)
        yield "+prompt"
    captions = (table.narrator.caption(moment, (3, 0, 3, 3)) for moment in _moments())
    for caption in dict.fromkeys(captions):
        table.glide_to(playing.view, caption)
        table.offer_cards(playing.view, print)
        yield "+caption"
    for note in _rule_notes():
        playing.notes.add(note)
        game.scene.refresh()
        yield f"+note {note.key}"
        game.tap("rule note")
        yield f"+whole note {note.key}"
        game.go_back()
    game.prefer(counter="off")
    leave_table(game)


def lessons_by_other_rules(game):
    game.open(Lesson(game.app, game.school, LESSONS[0]))
    game.wait_until(lambda: game.scene.is_waiting)

    def texts(rules):
        steps = [step for key in LESSONS for step in syllabus_entry(key).parts(rules)]
        steps += [slip for step in steps for slip in getattr(step, "slips", ())]
        return {step.text for step in steps if hasattr(step, "text")}

    others = set().union(*map(texts, [*VARIANTS, *PRESETS.values()])) - texts(HouseRules())
    yield from in_the_panel(game, [*sorted(others), *samples(Lesson._lay, Lesson._ask_who)])
    game.go_back()


def _items():
    """Every question that some deals give rise to."""
    items = []
    for number, rules in enumerate([*PRESETS.values()] * 2):
        deal, rng = numbered_deal(number, 4, rules), Random(number)
        while 0 in deal.seats_in and not deal.is_over and deal.trick_number < 24:
            if deal.turn == 0 and not deal.draw:
                facts = Facts(deal.view(0))
                for skill, suit in product(Skill, Suit):
                    items += [
                        (QuizItem(deal, q), facts) for q in questions_about(facts, skill, suit)
                    ]
            deal = deal.after(rng.choice(deal.legal_moves()))
    return items


@cache
@patch.object(i18n, "_catalogue", NullTranslations())
@patch.object(i18n, "_language", i18n.ENGLISH)
def _longest_answers():
    """For each sentence of a reason, the item whose answer is the longest in English."""
    longest = {}
    facts_filled_in = re.compile("|".join([r"[JQKA]?[♠♥♦♣]|\d", *map(suit_name, Suit)]))
    for item, facts in _items():
        question = item.question
        reasons = {False: QuestionWords(facts, question, "0123").reason(question.answer)}
        if question.skill is not Skill.PLAY and all(map(facts.view.hand.of_suit, question.suits)):
            reasons[True] = plays.bearing(facts, question, "0123")
        for is_in_play, reason in reasons.items():
            whole = len(reasons[False]) + is_in_play * len(reason)
            for sentence in re.split(r"\. ", facts_filled_in.sub("", reason) + " "):
                if sentence and whole > longest.get(sentence, (0,))[0]:
                    longest[sentence] = whole, item, is_in_play
    return {(id(item), is_in_play): item for _length, item, is_in_play in longest.values()}


def answers(game):
    labels = seat_labels(SETUP)
    rare = samples(
        *(QuestionWords._void_story, QuestionWords._whereabouts, QuestionWords._sure_thulla),
        *(QuestionWords._slip, plays.forecast_sentence, plays._against_the_ends),
    )
    for (_id, is_in_play), item in _longest_answers().items():
        leave = Button("leave", "", print)
        asking = Asking(game.app, game.school, "", item, labels, id, leave, is_in_play=is_in_play)
        game.app.navigator.push_on_root(asking.scene)
        give_answer(game, right=True)
        yield f"+answer {item.question.skill.value}"
        yield from in_the_panel(game, rare)  # The first answer uses them up.
    game.tap("carry_on")
