"""Which secrets let a browser in, and what the others are told."""

import hmac
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gemyahoo.web.connection import Farewell


@dataclass(frozen=True, repr=False)
class GuestList:
    admitted: tuple[str, ...] = ()
    """The secrets that let a browser in."""
    excuses: Mapping[str, Farewell] = field(default_factory=dict)
    """What to tell whoever shows one that did so earlier."""

    def refusal(self, shown: str) -> Farewell | None:
        """Why that secret opens nothing, unless it does."""
        if _matches(shown, self.admitted):
            return None
        return next((self.excuses[secret] for secret in _matches(shown, self.excuses)), Farewell.UNKNOWN)


def _matches(shown: str, secrets: Iterable[str]) -> list[str]:
    """In a time that does not tell how much of a secret was right."""
    typed = shown.encode(errors="replace")
    return [secret for secret in secrets if hmac.compare_digest(typed, secret.encode(errors="replace"))]
