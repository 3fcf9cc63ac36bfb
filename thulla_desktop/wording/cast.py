"""Who the regulars are, and how the player has done against them."""

from thulla_desktop.session.setup import CHARACTERS, VISITORS, TableSetup
from thulla_desktop.storage.results import HeadToHead
from thulla_desktop.wording.gender import Gender
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import with_portrait
from thulla_desktop.wording.phrases import mention

_GENDERS = {
    **dict.fromkeys(("amrit", "bilal", "kabir", "imran", "raju"), Gender.YOUNG_MAN),
    **dict.fromkeys(("meher", "simran", "zoya", "sana", "preeti"), Gender.YOUNG_WOMAN),
    **dict.fromkeys(("harjit", "yusuf", "gurdev", "balbir", "tariq"), Gender.MAN),
    **dict.fromkeys(("noor", "kamla", "rashida", "asha", "nasreen"), Gender.WOMAN),
}


def house_name(character: int) -> str:
    """What a computer player is called, unless it is given a name."""
    names = (
        *(_("Amrit"), _("Meher"), _("Bilal"), _("Simran"), _("Zoya"), _("Harjit")),
        *(_("Noor"), _("Kabir"), _("Yusuf"), _("Kamla"), _("Rashida"), _("Gurdev")),
        *(_("Asha"), _("Imran"), _("Sana"), _("Raju")),
        *(_("Nasreen"), _("Balbir"), _("Preeti"), _("Tariq")),
    )
    key = CHARACTERS[character]
    return with_portrait(names[character], key, _GENDERS[key])


def borrowed_portraits(setup: TableSetup) -> dict[int, str]:
    """By seat, for each plain level that an older game stored as one of the regulars.

    It keeps its name, but has the portrait of a visitor of the same sex, or else none.
    """
    keys = [CHARACTERS[seat.character or 0] for seat in setup.seats]
    free = [key for key in VISITORS if key not in keys]
    portraits: dict[int, str] = {}
    for number, (seat, key) in enumerate(zip(setup.seats, keys, strict=True)):
        if not (seat.is_human or seat.regular or key in VISITORS):
            alike = (each for each in free if _is_woman(each) == _is_woman(key))
            portraits[number] = next((each for each in alike if each not in portraits.values()), "")
    return portraits


def _is_woman(key: str) -> bool:
    return _GENDERS[key] in (Gender.WOMAN, Gender.YOUNG_WOMAN)


def introduction(key: str) -> str:
    return {
        "amrit": _("Eleven, from Ludhiana, and just allowed at the grown-ups’ table."),
        "zoya": _("Nine, from Multan. She learned by holding her grandmother’s cards."),
        "meher": _("Designs phulkari in Lahore, and always brings the cards."),
        "bilal": _("Runs a tea stall in Faisalabad, with one eye on the kettle."),
        "simran": _("Studies engineering in Jalandhar, and plays on the train home."),
        "harjit": _("Grows wheat near Bathinda, and plays all winter."),
        "noor": _("A doctor in Rawalpindi, who learned on night duty."),
        "kabir": _("Plays the dhol at weddings in Patiala, and cards until dawn."),
        "yusuf": _("A master tailor from Sialkot, who measures twice."),
        "kamla": _("A headmistress from Hoshiarpur. Nothing gets past her."),
        "rashida": _("Has taught four generations to play, in one courtyard in Kasur."),
        "gurdev": _("Once a stationmaster in Amritsar. He still knows where everything is."),
    }[key]


def head_to_head_sentence(name: str, record: HeadToHead) -> str:
    if not any(record):
        return _("You have not played together yet.")
    score = _("Who got away sooner: you {ahead}, {name} {behind}.")
    return score.format(name=mention(name), ahead=record.ahead, behind=record.behind)
