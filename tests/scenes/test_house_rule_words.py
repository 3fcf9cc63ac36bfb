"""A house rule, a value or a preset that has no words fails here, and not in a game."""

import pytest

from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.house_rules.family import QUESTIONS
from thulla_desktop.scenes.house_rules.pictures import rule_picture
from thulla_desktop.wording import house_rules


@pytest.mark.parametrize("option", OPTIONS)
def test_every_rule_has_a_title_and_every_value_its_own_name_and_sentence(option):
    words = house_rules.option_wordings(option)
    assert house_rules.option_title(option)
    assert set(words) == set(OPTIONS[option])
    texts = {text for each in words.values() for text in each if text}
    assert len(texts) == 2 * len(words)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_a_name(preset):
    assert house_rules.preset_names()[preset] in house_rules.rules_name(PRESETS[preset])


@pytest.mark.parametrize("option", QUESTIONS)
def test_every_answer_to_the_family_questions_has_a_picture(option):
    assert all(map(rule_picture, OPTIONS[option]))
