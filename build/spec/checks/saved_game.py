"""A saved game in which the packaged one has to think, and save, before it needs the keyboard."""

from contextlib import closing
from pathlib import Path

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import Play
from thulla_desktop.session.session import Session, numbered_round
from thulla_desktop.session.setup import PERSON, Seat, TableSetup
from thulla_desktop.storage import open_store

_HUMAN = 0
_TABLE = TableSetup(
    (
        Seat("Noor", PERSON),
        Seat("عائشہ", ROSTER["expert"]),
        Seat("ਹਰਪ੍ਰੀਤ", ROSTER["expert"]),
        Seat("Zoë \N{BLOSSOM}", ROSTER["expert"]),
    )
)


def save_with_an_expert_to_choose(data: Path) -> None:
    session = Session("check", _TABLE, [numbered_round(1, _TABLE)], seed=1)
    while session.deal.turn == _HUMAN or len(session.deal.playable) == 1:
        session.make(Play(min(session.deal.playable)))
    with closing(open_store(data)) as store:
        store.save(session)


def moves_saved(data: Path) -> int:
    with closing(open_store(data)) as store:
        session = store.latest_unfinished()
        return len(session.deal.moves) if session else 0
