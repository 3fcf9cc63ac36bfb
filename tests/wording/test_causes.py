import errno
import pickle
import re

import pytest

from thulla_desktop.rules import ThullaError
from thulla_desktop.rules.record import read_record
from thulla_desktop.wording.causes import cause_sentence
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, use_language

POSITION = '{"hands": ["2H 3S", "4H 5S", "6H 7S"], "leader": 0, "moves": %s}'
BAD_RECORDS = [
    *("", "hello", '{"hands": []}', '{"hands": ["1X", "", ""]}', '{"hands": ["AS", "2S", "3S"]}'),
    *('{"hands": [] "a"}', '{"hands": [],}', '{"hands": [], "version": 99}'),
    *('{"hands": [], "rules": 1}', '{"hands": [17, 17, 17]}'),
    '{"hands": [18, 17, 17], "opener": 0, "moves": ["2S"]}',
    *(POSITION % moves for moves in ('["2H", "5S"]', '["4H"]', '["take 1"]', "[1]", "1")),
]


@pytest.fixture(scope="module")
def refusals():
    def refusal(record):
        with pytest.raises(ThullaError) as raised:
            read_record(record)
        return pickle.loads(pickle.dumps(raised.value))  # As if from the worker.

    yield list(map(refusal, BAD_RECORDS))
    use_language(ENGLISH)


def test_in_english_a_screen_says_what_the_command_line_says(refusals):
    use_language(ENGLISH)
    for error in refusals:
        assert cause_sentence(error).lower() == f"{error}.".lower()
    assert cause_sentence(OSError(errno.EPIPE, "Broken pipe")) == "Broken pipe."


@pytest.mark.parametrize("code", ["ur", "hi", "pa"])
def test_no_english_is_left_but_what_is_quoted_from_the_file(refusals, code):
    use_language(LANGUAGES[code])
    for error in [*refusals, *(OSError(n, "English") for n in (errno.ENOENT, errno.EACCES))]:
        unquoted = re.sub(r'"[^"]*"', "", cause_sentence(error))
        assert not re.search("[a-z]", unquoted), unquoted
        assert str(error).isascii()
