"""Why a file could not be read or written, in the player's language."""

import errno

from thulla_desktop.rules.errors import Cause, cause
from thulla_desktop.wording.direction import FSI, PDI
from thulla_desktop.wording.i18n import _, current_language, translate_marked
from thulla_desktop.wording.phrases import capitalised

_SYSTEM_CAUSES = {
    errno.ENOENT: cause("there is no such file or folder"),
    **dict.fromkeys((errno.EACCES, errno.EPERM), cause("you do not have permission to use it")),
    errno.EROFS: cause("this disk cannot be written to"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), cause("the disk is full")),
    errno.EISDIR: cause("this is a folder or a device, not a file"),
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), cause("a file is where a folder should be")),
    errno.ENAMETOOLONG: cause("the name is too long"),
    errno.EINVAL: cause("the system does not allow this name"),
    errno.EBUSY: cause("another program is using it"),
    errno.EIO: cause("the disk is faulty, or has been unplugged"),
}
JSON_CAUSES = (
    cause("Expecting value"),
    cause("Expecting ',' delimiter"),
    cause("Expecting ':' delimiter"),
    cause("Expecting property name enclosed in double quotes"),
    cause("Unterminated string starting at"),
    cause("Invalid \\escape"),
)
"""The `json` module's own words, listed so that the catalogues have them."""


def cause_sentence(error: Exception) -> str:
    """An error that has no `Cause` stays as the system worded it."""
    if isinstance(error, OSError):
        words = _translated(_SYSTEM_CAUSES.get(error.errno or 0) or error.strerror or error)
    else:
        words = _translated(error)
    return _("{sentence}.").format(sentence=capitalised(words))


def _translated(fact: object) -> str:
    text = fact.args[0] if isinstance(fact, Exception) and fact.args else fact
    if not isinstance(text, Cause):
        return f"{FSI}{fact}{PDI}" if current_language().right_to_left else str(fact)
    facts = {name: _translated(each) for name, each in text.facts.items()}
    template = translate_marked(text.template)
    return template.format(**facts) if facts else template
