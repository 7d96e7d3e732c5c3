"""Scoring any number of pages. Each row is saved as it finishes, and a second run goes on from there."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout
from pydantic import ValidationError
from pydantic_core import to_json

from evaluator.pages.completions import extract_html
from evaluator.pages.documents import MAX_PAGE_BYTES, Document
from evaluator.pages.formats import ROWS_FILE, SUMMARY_FILE, TABLE_FILE, PageRow, PagesSummary
from evaluator.pages.scorer import Original, PageOptions, PageScorer
from evaluator.pages.sources import HTML_SUFFIXES, PagePair
from evaluator.pages.summary import markdown_table, summarise
from screenproof.errors import HarnessError, InputError, ScreenproofError
from screenproof.files import digest, write_atomically
from screenproof.formats.base import save
from screenproof.formats.results import Outcome
from screenproof.images import IMAGE_SUFFIXES

# So many of our own faults in a row mean that the machine is at fault, and the rest would fail too.
_MAX_FAULTS_IN_A_ROW = 25


async def score_pages(
    pairs: Iterable[PagePair],
    output: Path,
    options: PageOptions | None = None,
    force: bool = False,
    on_row: Callable[[PageRow], None] = lambda row: None,
    ray: str | None = None,
) -> PagesSummary:
    """Write `pages.jsonl`, in the order of the pairs, and the summary, into the folder `output`."""
    output.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(output / ".lock", timeout=0), (output / ROWS_FILE).open("a+b") as file:
            journal = _Journal(file)
            async with _scorer(options or PageOptions(), ray) as scorer:
                versions = await scorer.versions()
                batch = _Batch(scorer, journal, force, on_row)
                await batch.run(pairs)
            summary = summarise(journal.rewrite(output / ROWS_FILE, batch.offsets))
    except Timeout as error:
        raise InputError(f"{output}: another run is writing there") from error
    viewport = scorer.options.viewport
    summary.settings = {"viewport": f"{viewport.width}x{viewport.height}" if viewport else None}
    summary.versions, summary.reused, summary.unusable = versions, batch.reused, batch.unusable
    save(output / SUMMARY_FILE, summary)
    write_atomically(output / TABLE_FILE, markdown_table(summary))
    return summary


def _scorer(options: PageOptions, ray: str | None) -> PageScorer:
    if ray is None:
        return PageScorer(options)
    from evaluator.cluster.pages import ClusterScorer

    return ClusterScorer(ray, options)


class _Journal:
    """The rows on disk. Only their places are kept in memory."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.places: dict[str, int] = {}
        file.seek(0)
        offset, line = 0, b"\n"
        for line in file:
            try:
                self.places[PageRow.model_validate_json(line).key] = offset
            except ValidationError as error:
                # Half a row is ours if it starts as ours do.
                if offset == 0 and (line.endswith(b"\n") or b'"format_version"' not in line):
                    raise InputError(f"{file.name}: is not a file of page scores; choose another output") from error
            offset += len(line)
        if not line.endswith(b"\n"):
            # An interrupted run left half a row.
            file.truncate(offset - len(line))
            self.places = {key: place for key, place in self.places.items() if place < offset - len(line)}

    def read(self, offset: int) -> PageRow:
        self._file.seek(offset)
        return PageRow.model_validate_json(self._file.readline())

    def append(self, row: PageRow) -> int:
        offset = self._file.seek(0, 2)
        self._file.write(_line(row))
        self._file.flush()
        return offset

    def rewrite(self, path: Path, offsets: list[int]) -> Iterator[PageRow]:
        """Keep these rows alone, in this order."""
        draft = path.with_name(f".{path.name}.tmp")
        with draft.open("wb") as ordered:
            for row in map(self.read, offsets):
                ordered.write(_line(row))
                yield row
        draft.replace(path)


class _Batch:
    def __init__(self, scorer: PageScorer, journal: _Journal, force: bool, on_row: Callable[[PageRow], None]) -> None:
        self._scorer, self._journal, self._force, self._on_row = scorer, journal, force, on_row
        self._faults_in_a_row = 0
        self.offsets: list[int] = []
        self.reused = self.unusable = 0

    async def run(self, pairs: Iterable[PagePair]) -> None:
        waiting = iter(pairs)
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(self._scorer.options.workers):
                    group.create_task(self._work(waiting))
        except* (ScreenproofError, OSError) as errors:
            raise errors.exceptions[0] from None

    async def _work(self, waiting: Iterator[PagePair]) -> None:
        for pair in waiting:
            place = len(self.offsets)
            self.offsets.append(-1)
            key = digest(
                pair.id, *(side.name if isinstance(side, Path) else side for side in (pair.reference, pair.generated))
            )
            try:
                row, offset = await self._row(pair, key)
                self._faults_in_a_row = 0
            except ScreenproofError as error:
                self._faults_in_a_row += isinstance(error, HarnessError)
                self.unusable += isinstance(error, InputError)
                if self._faults_in_a_row >= _MAX_FAULTS_IN_A_ROW:
                    raise
                reason = str(error).encode(errors="backslashreplace").decode()
                row, offset = PageRow(id=pair.id, key=key, outcome=Outcome.ERROR, reason=reason), None
            self.offsets[place] = self._journal.append(row) if offset is None else offset
            self._on_row(row)

    async def _row(self, pair: PagePair, key: str) -> tuple[PageRow, int | None]:
        """The pair's row, and where it is stored if it already is."""
        reference, (generated, missing) = _reference(pair), _generated(pair)

        async def fingerprint(reference_assets: list[str], generated_assets: list[str]) -> str:
            page = await generated.fingerprint(generated_assets) if generated else missing
            return digest(await self._scorer.fingerprint(reference, reference_assets), page)

        offset = None if self._force else self._journal.places.get(key)
        if offset is not None:
            row = self._journal.read(offset)
            if row.fingerprint == await fingerprint(row.reference_assets, row.generated_assets):
                self.reused += 1
                # Nothing above waits, and an interrupt is only seen by a task that does.
                await asyncio.sleep(0)
                return row, offset
        scored = await self._scorer.score(reference, generated, missing)
        score = scored.score
        return PageRow(
            id=pair.id,
            **score.model_dump(include=set(PageRow.model_fields) - {"missed", "invented"}),
            paired=len(score.pairs),
            missed=len(score.missed),
            invented=len(score.invented),
            key=key,
            fingerprint=await fingerprint(scored.reference_assets, scored.generated_assets),
            reference_assets=scored.reference_assets,
            generated_assets=scored.generated_assets,
        ), None


def _line(row: PageRow) -> bytes:
    fields = {"format_version": row.format_version, "id": row.id, **row.model_dump(mode="json")}
    return to_json(fields) + b"\n"


def _reference(pair: PagePair) -> Original:
    if isinstance(pair.reference, str):
        if extract_html(pair.reference) is None:
            raise InputError(f"The reference '{pair.reference[:80]}' is neither HTML nor an .html or image file")
        return Document.of_text(pair.reference, pair.folder)
    suffix = pair.reference.suffix.lower()
    if suffix not in HTML_SUFFIXES | IMAGE_SUFFIXES:
        raise InputError(f"{pair.reference}: a reference must be an HTML file or an image")
    return Document.of_file(pair.reference) if suffix in HTML_SUFFIXES else pair.reference


def _generated(pair: PagePair) -> tuple[Document | None, str]:
    """The page, or why there is none."""
    page = pair.generated
    if isinstance(page, str):
        html = extract_html(page)
        return Document.of_text(html, pair.folder) if html else None, "the answer holds no HTML"
    if page is None or not page.is_file():
        return None, "no page was generated"
    if page.suffix.lower() in IMAGE_SUFFIXES:
        raise InputError(f"{page}: a generated page must be HTML, not an image")
    if page.stat().st_size > MAX_PAGE_BYTES:
        return None, f"larger than the limit of {MAX_PAGE_BYTES // 2**20} MB"
    return Document.of_file(page), ""
