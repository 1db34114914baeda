"""Which language the home screen speaks: the one that was chosen, or else the system's."""

from collections.abc import Callable, Sequence

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Language, best_of, languages, tr
from gemyahoo.storage.folder import DataFolder


class LanguageChoice:
    def __init__(self, folder: DataFolder, locales: Callable[[], Sequence[str]]) -> None:
        """`locales` are the system's, the most wanted first."""
        self.folder, self.locales = folder, locales
        self.chosen: str | None = None
        """A language's code, or None to follow the system."""

    @property
    def language(self) -> Language:
        return best_of([self.chosen] if self.chosen else self.locales())

    async def offer(self, gem: Gem, under: Rect) -> None:
        """Pop the languages up, each in its own words. The one picked holds at once, and from now on."""
        from gemyahoo.gem.aes.popup import popup
        from gemyahoo.gem.aes.popup_box import Option

        system = Option(None, tr("As the system ({language})", language=best_of(self.locales()).name))
        options = [system, *(Option(each.code, each.name) for each in languages().values())]
        if option := await popup(gem, options, self.chosen, under.moved(0, under.h + 2), start=0):
            self.chosen = option.value
            self.folder.update_settings(language=self.chosen)
            gem.set_language(self.language)
