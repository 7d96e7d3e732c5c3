"""Made-up apps whose screenshots are plain greys, and scripted judges that can tell how good each is.

The designs are white, and a screenshot is darker the worse it is.
"""

import io
import random
from string import ascii_uppercase

from PIL import Image

from screenproof.benchmark_app import elements_sidecar
from screenproof.files import digest
from screenproof.formats.base import save
from screenproof.formats.metadata import Metadata
from screenproof.layout.elements import Layout
from screenproof.layout.formats import PageScore
from testgen.cases import load_app
from testgen.judging.entrants import Entrant, Shot

GREYS_PER_STEP = 8
_SIZE = (39, 84)


def grey_app(folder, screens, seed=0):
    folder.mkdir(parents=True)
    names = [f"page_{number}" for number in range(screens)]
    for number, name in enumerate(names):
        design = Image.new("RGB", _SIZE, "white")
        design.paste("black", (0, 0, 4 + seed % 8, 4 + seed // 8 + number))
        design.save(folder / f"{name}.png")
        save(elements_sidecar(folder / f"{name}.png"), Layout(width=390, height=840, elements=[]))
    pages = [{"page_name": name, "screenshot": f"{name}.png", "page_type": "main_page"} for name in names]
    save(folder / "metadata.json", Metadata.model_validate({"pages": pages}))
    return load_app(folder)


def grey_run(app, name, faults, *, lacks=(), pastes=(), system=None, repeat=1):
    """A run whose every screen is `faults` steps from the design."""
    folder = app.folder.parent / name
    folder.mkdir(exist_ok=True)
    image = folder / "screen.png"
    Image.new("RGB", _SIZE, (255 - faults * GREYS_PER_STEP,) * 3).save(image)
    shots = {page: Shot(image, PageScore(pasted_reference=page in pastes)) for page in app.screens if page not in lacks}
    return Entrant(name, system or name, folder / "visual_report.json", shots, repeat)


def faults_shown(heard):
    """By label, in the order shown."""
    images = [Image.open(io.BytesIO(data)).convert("L") for data in heard.images[1:]]
    greys = [image.getpixel((image.width // 2, image.height // 2)) for image in images]
    return {label: round((255 - grey) / GREYS_PER_STEP) for label, grey in zip(ascii_uppercase, greys, strict=False)}


def ranking(labels):
    return {"rationale": "Scripted.", "ranking": list(labels), "confidence": "high"}


def fair_judge(noise=0.0, seed=0):
    """Misjudges each image by a normal error of `noise` steps."""

    def judge(heard):
        chance = random.Random(digest(seed, *heard.images))
        seen = {label: faults + chance.gauss(0, noise) for label, faults in faults_shown(heard).items()}
        return ranking(sorted(seen, key=seen.get))

    return judge


def first_position_judge(heard):
    return ranking(faults_shown(heard))
