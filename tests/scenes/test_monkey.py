from random import Random

from tests import monkey


def test_random_input_breaks_nothing(open_game):
    visits = monkey.run(open_game(speed="instant"), 1500, Random(1))
    assert len(visits) > 8
