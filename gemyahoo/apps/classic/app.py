"""The Classic Yahoo program."""

from gemyahoo.apps.classic.help_text import ABOUT, HELP
from gemyahoo.gem.aes.commands import Command, control
from gemyahoo.shell.card_app import card_menus
from gemyahoo.shell.plain_app import PlainApp


class ClassicYahoo(PlainApp):
    help, introduction = HELP, ABOUT


MENUS = card_menus(Command("About Classic Yahoo...", control("a"), ClassicYahoo.about))
