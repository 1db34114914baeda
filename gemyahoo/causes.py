"""Why something has failed, in phrases that an alert can put into its screen's language."""

import errno

from gemyahoo.language import Phrase

_SYSTEMS_WORDS = {
    # Translators: this and those that follow are the operating system's reasons, after a colon.
    errno.ENOSPC: Phrase("no space left on device"),
    errno.EDQUOT: Phrase("disk quota exceeded"),
    errno.EROFS: Phrase("read-only file system"),
    errno.EACCES: Phrase("permission denied"),
    errno.EPERM: Phrase("operation not permitted"),
    errno.ENOENT: Phrase("no such file or directory"),
    errno.ENAMETOOLONG: Phrase("file name too long"),
    errno.EEXIST: Phrase("file exists"),
    errno.ENOTDIR: Phrase("not a directory"),
    errno.EISDIR: Phrase("is a directory"),
    errno.ENOTEMPTY: Phrase("directory not empty"),
    errno.ELOOP: Phrase("too many levels of symbolic links"),
    errno.EFBIG: Phrase("file too large"),
    errno.EBUSY: Phrase("device or resource busy"),
    errno.EIO: Phrase("input/output error"),
    errno.EADDRNOTAVAIL: Phrase("cannot assign requested address"),
}


def cause_of(error: OSError) -> str:
    """The system's words, to follow a colon. Those for a rare error are not translated."""
    if isinstance(error.strerror, Phrase):
        return error.strerror
    cause = error.strerror or str(error)
    return _SYSTEMS_WORDS.get(error.errno or 0) or cause[:1].lower() + cause[1:]


def about(what: str, cause: str) -> Phrase:
    # Translators: a file, or a part of one, and what is wrong with it.
    return Phrase("{what}: {cause}", what=what, cause=cause)


def sentence(trouble: str) -> Phrase:
    """An error's `brief`, to stand alone in an alert."""
    # Translators: an error with its full stop. Like {cause}, {trouble} is always an error without one.
    return Phrase("{trouble}.", trouble=trouble)
