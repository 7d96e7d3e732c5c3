"""What a generator is given. It is the same for every model and harness, and holds nothing of the test cases."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from annotator.briefing import describe_relationships, read_description
from evaluator.experiments.scaffold import scaffold_files
from screenproof.benchmark_app import BenchmarkApp, find_screenshot
from screenproof.files import digest, read_bytes, read_text
from screenproof.formats.experiment import Contract
from screenproof.formats.metadata import Page
from screenproof.llm.messages import Part
from screenproof.llm.pictures import load_picture


@dataclass(frozen=True)
class Task:
    contract: Contract
    prompt: str
    screenshots: dict[str, Path]
    """By the name that the prompt uses, which is not the file's own: any format is handed over as PNG."""

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.prompt, *map(read_bytes, self.screenshots.values()))

    @property
    def fixed_files(self) -> dict[str, Path]:
        return scaffold_files() if self.contract == "react" else {}

    def parts(self) -> list[Part]:
        """As a message to a model: the prompt, then each screenshot after its name."""
        return [self.prompt, *(part for name, path in self.screenshots.items() for part in (name, load_picture(path)))]


def prompt_text(name: str, **values: object) -> str:
    return read_text(Path(__file__).with_name("prompts") / f"{name}.txt").format(**values)


def make_task(app: BenchmarkApp, contract: Contract) -> Task:
    designs = {image for screen in app.screens.values() for image in (screen.image, *screen.more_images)}
    screenshots: dict[str, Path] = {}
    pages: list[Page] = []
    for page in app.metadata.pages:
        image = find_screenshot(app.folder, page.screenshot) if page.page_name in app.screens else None
        if image and image in designs:
            name = f"{len(pages) + 1:02}.png"
            screenshots[name] = image
            pages.append(page.model_copy(update={"screenshot": name}))
    description = read_description(app.folder)
    prompt = prompt_text(
        "task",
        app=app.id if app.metadata.app_name == "unknown" else app.metadata.app_name,
        width=app.viewport.width,
        height=app.viewport.height,
        contract=prompt_text(f"contract_{contract}", fixed=", ".join(scaffold_files())),
        description=f"About the app:\n{description}\n\n" if description else "",
        relationships=describe_relationships(app.metadata.model_copy(update={"pages": pages})).strip(),
    )
    return Task(contract, prompt, screenshots)
