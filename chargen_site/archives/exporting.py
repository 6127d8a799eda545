"""Writes a campaign's file, a few rows at a time."""

from collections.abc import Iterator
from importlib.metadata import version
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse
from django.utils.text import slugify

from campaigns.access import require_gm
from campaigns.errors import TooLargeError
from campaigns.heavy import work
from campaigns.models import Membership
from chargen_site.archives import files
from chargen_site.archives.contents import CARRIED, Table
from chargen_site.backups import archive, rows


def download(gm: Membership) -> FileResponse:
    """From a file on disk, so that a slow line holds no transaction open. The response closes it."""
    file = TemporaryFile()  # noqa: SIM115
    try:
        write(gm, file)
    except Exception:
        file.close()
        raise
    file.seek(0)
    name = f"{slugify(gm.campaign.name, allow_unicode=True) or 'campaign'}-{gm.campaign.today}.zip"
    return FileResponse(file, as_attachment=True, filename=name, content_type=files.MEDIA_TYPE)


def write(gm: Membership, file: IO[bytes]) -> None:
    require_gm(gm)
    with work.turn, ZipFile(file, "w", ZIP_DEFLATED) as zipped, archive.one_moment():
        counts = {table.label: _write_table(zipped, table, gm.campaign_id) for table in CARRIED}
        manifest = files.Manifest(release=version("chargen-site"), gm=gm.pk, rows=counts)
        zipped.writestr(archive.MANIFEST, manifest.model_dump_json(indent=1))
    # Nobody must delete a campaign in the trust of a file that is past the limits for an import.
    files.CampaignFile(file)


def _write_table(zipped: ZipFile, table: Table, campaign_id: int) -> int:
    count = 0
    with zipped.open(archive.file_of(table.label), "w", force_zip64=True) as file:
        for row in _rows(table, campaign_id):
            if file.write(rows.line_of(row)) > files.MAX_ROW:
                raise TooLargeError(files.TOO_LARGE)
            count += 1
    return count


def _rows(table: Table, campaign_id: int) -> Iterator[dict[str, Any]]:
    found = table.rows(campaign_id)
    if table.model is Membership:
        # A seat leaves its account behind, and takes only the name.
        names = {seat.pk: seat.username for seat in found.select_related("user")}
        return (row | {"name": names[row["id"]]} for row in found.values(*table.fields))
    return found.values(*table.fields).iterator(chunk_size=rows.BATCH // 4)
