"""The file of the names that count as other ones."""

from pathlib import Path

from gemyahoo.record.merged_names import MergedNames
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices


def names_file(data_folder: Path, notices: Notices) -> DataFile[MergedNames]:
    return DataFile(data_folder / "NAMES.DAT", notices, _parse, _dump, MergedNames)


def _parse(found: Json) -> MergedNames:
    def name(pair: Json, key: str) -> str:
        return clean_name(fields.text(pair.get(key), f'"{key}"'))

    listed = fields.objects(found.get("merged") or [], '"merged"')
    return MergedNames(tuple((name(pair, "name"), name(pair, "into")) for pair in listed))


def _dump(names: MergedNames) -> Json:
    return {"merged": [{"name": wrong, "into": right} for wrong, right in names.pairs]}
