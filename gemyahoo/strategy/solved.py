"""A rule set of one column, which has few enough positions for a table of them all."""

from functools import cached_property

from gemyahoo import assets
from gemyahoo.rules.card import Variant
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.value_table import ValueTable


class SolvedModel(Model):
    counters = 1
    """How many values the Yahoo counter takes."""

    def __init__(self, variant: Variant, table_file: str, noise: dict[str, float], spread: float) -> None:
        super().__init__(variant)
        self.table_file, self.noise, self.spread = table_file, noise, spread

    @cached_property
    def table(self) -> ValueTable:
        """Raises `AssetError` if its file is missing or damaged."""
        return ValueTable.read(assets.RESOURCES / self.table_file, self.counters, self.boxes)
