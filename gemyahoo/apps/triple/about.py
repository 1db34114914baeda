"""The About dialog."""

from functools import partial
from random import SystemRandom

from gemyahoo.apps.triple.registration import Registration
from gemyahoo.features.dialogs.credits import CREDITS
from gemyahoo.features.dialogs.prose import set_prose
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr
from gemyahoo.sound.cues import Cue
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.art import picture

FACES = "boy", "girl"
_CLICKS_TO_A_SECRET = 2, 5
_SURPRISE_SECONDS = 0.7


async def about(stage: Stage, owner: Registration) -> bool:
    """Say whether Shareware Info was asked for."""
    app = stage.app
    async with app.dialog(stretched(app, "about")) as form:
        form.drawings["logo"] = partial(picture, app, "logo")
        # Translators: one line of at most 34 letters.
        free = tr("Free to play and to pass on")
        form.set_label("owner", tr("Registered to {name}", name=owner.name) if owner.valid else free)
        set_prose(form, "credits", CREDITS, Align.CENTRE)
        form.captions = dict(zip(FACES, (tr("The boy's face"), tr("The girl's face")), strict=True))
        faces = _Faces(stage, form)
        while (button := await form.do()) in FACES:
            await faces.poke(button)
    return button == "shareware"


class _Faces:
    """They start at every click, and now and then give their secret away."""

    def __init__(self, stage: Stage, form: Form) -> None:
        self._stage, self._app, self._rng = stage, stage.app, SystemRandom()
        self._surprises: dict[str, Task] = {}
        self._patience = self._rng.randint(*_CLICKS_TO_A_SECRET)
        for face in FACES:
            form.drawings[face] = partial(self._picture, face)

    async def poke(self, face: str) -> None:
        gem = self._app.gem
        self._surprises[face] = self._app.spawn(gem.sleep(_SURPRISE_SECONDS))
        self._patience -= 1
        if not self._patience:
            self._patience = self._rng.randint(*_CLICKS_TO_A_SECRET)
            self._stage.sound(Cue.SECRET)
        # A button that stays down is still one click.
        await gem.until(lambda: not gem.mouse.held)

    def _picture(self, face: str, room: Rect) -> list[Mark]:
        surprised = face in self._surprises and not self._surprises[face].done
        return picture(self._app, f"{face}_surprised" if surprised else face, room)
