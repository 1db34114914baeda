"""Shareware Info, and the registration dialog that it leads to."""

from collections.abc import Awaitable, Callable

from gemyahoo.apps.triple.registration import Registration, keycode_for
from gemyahoo.features.dialogs.prose import set_prose
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.form import Form
from gemyahoo.language import Phrase
from gemyahoo.rules.game import MAX_NAME
from gemyahoo.storage.game_store import GameStore

_INFO = (
    Phrase("In 1994 this game was shareware: you posted a form, and a keycode came back."),
    Phrase(
        "Now it is free: it takes only your name, and nothing leaves your computer. "
        "The form is still here to be printed."
    ),
    Phrase("Registering ends the About box at start-up. All else works anyway."),
    Phrase("Voice: Piper's John, trained by Bryce Beattie on LibriVox recordings."),
)
_LONGEST_LINE = 80

PrintForm = Callable[[Registration], Awaitable[None]]


async def shareware_info(app: Application, store: GameStore, print_form: PrintForm) -> None:
    async with app.dialog(stretched(app, "shareware")) as form:
        set_prose(form, "text", _INFO)
        if await form.do() == "cancel":
            return
    await _register(app, store, print_form)


async def _register(app: Application, store: GameStore, print_form: PrintForm) -> None:
    before = Registration.stored(store)
    async with app.dialog(stretched(app, "registration", wider=1)) as form:
        _fill_in(form, before)
        while True:
            button, entered = await form.do(), _entered(form)
            if button == "cancel":
                return
            if button == "print":
                await _print(app, form, entered, print_form)
            elif entered.valid or entered.keycode in ("", before.keycode):
                break
            else:
                text = Phrase("That keycode does not go with this name. You may leave it empty.")
                await alert(app, text, icon=Icon.STOP)
    entered = entered._replace(keycode=keycode_for(entered.name) if entered.name else "")
    if entered != before and entered.save(store) and entered.valid:
        await alert(app, Phrase("Thank you, {name}! This copy is registered.", name=entered.name))


async def _print(app: Application, form: Form, entered: Registration, print_form: PrintForm) -> None:
    if not entered.name:
        await alert(app, Phrase("Type your name first: the keycode is made from it."), icon=Icon.STOP)
        return
    entered = entered._replace(keycode=keycode_for(entered.name))
    _fill_in(form, entered)
    form.set_label("note", Phrase("Keycode filled in. OK registers this copy."))
    await print_form(entered)


def _fill_in(form: Form, registration: Registration) -> None:
    for name, value in registration._asdict().items():
        form.edit(name, value, MAX_NAME if name == "name" else _LONGEST_LINE)


def _entered(form: Form) -> Registration:
    return Registration(*(" ".join(form.fields[name].value.split()) for name in Registration._fields))
