"""A batch of distinct projects of realistic size, grown from the sample runs. Every third one is miswired."""

import json
import re
import shutil
from pathlib import Path
from random import Random

from jinja2 import Template

SAMPLES = Path(__file__).parent.parent.parent
APPS = ("trailhead", "shiguang")
LINES = 2000
_EXTRA_PAGE = Path(__file__).with_name("extra_page.tsx.jinja")
_WORDS = ("Archive", "Backlog", "Drafts", "Errands", "Inbox", "Ledger", "Quota", "Receipts", "Vouchers", "Widgets")
_ENTRIES_A_PAGE = 18


def write_apps(folder: Path) -> Path:
    """The two sample apps, each with one more case, which makes 24."""
    for app in APPS:
        file = shutil.copytree(SAMPLES / "input/mobileforge" / app, folder / app) / "test_cases.reviewed.json"
        document = json.loads(file.read_bytes())
        first, last = document["cases"][0], document["cases"][-1]
        child = last["to_page"]
        document["cases"].append(first | {"test_id": "page_exists__last", "from_page": child, "to_page": child})
        file.write_text(json.dumps(document))
    return folder


def write_runs(folder: Path, count: int, seed: str) -> list[Path]:
    """No two seeds give the same project, so a new seed finds none of its builds in the cache."""
    return [_write_run(folder, index, Random(f"{seed} {index}")) for index in range(count)]


def _write_run(folder: Path, index: int, random: Random) -> Path:
    app, kind = APPS[index % 2], "miswired" if index % 3 == 2 else "faithful"
    sample = SAMPLES / "output/mobileforge" / f"{app}__sample-{kind}__agentic"
    run = folder / f"{app}__sample-{index // 2:03}__agentic"
    shutil.copytree(sample, run, ignore=shutil.ignore_patterns("eval"))
    theme = run / "src/theme.ts"
    theme.write_text(re.sub(r"#([0-9a-fA-F]{6})\b", lambda match: _nudged(match[1], random), theme.read_text()))
    for name in random.sample(_WORDS, len(_WORDS)):
        if sum(file.read_text().count("\n") for file in run.glob("src/**/*.*")) < LINES - 100:
            _add_page(run, name, random)
    return run


def _nudged(colour: str, random: Random) -> str:
    return "#" + bytes(min(max(value + random.randint(-6, 6), 0), 255) for value in bytes.fromhex(colour)).hex()


def _add_page(run: Path, name: str, random: Random) -> None:
    """A routed page that the design does not have, as models add them."""
    words = random.sample(_WORDS, 3)
    entries = [
        {
            "title": f"{random.choice(_WORDS)} {random.randrange(1000)}",
            "kind": random.choice(words),
            "minutes": random.randrange(5, 90),
            "done": random.choice(("true", "false")),
        }
        for _ in range(_ENTRIES_A_PAGE)
    ]
    looks = {"colour": _nudged("336699", random), "hue": random.choice(("slate", "stone")), "gap": random.randint(2, 4)}
    page = Template(_EXTRA_PAGE.read_text()).render(name=name, words=words, entries=entries, **looks)
    (run / f"src/pages/{name}.tsx").write_text(f"{page}\n")
    router = run / "src/router.tsx"
    route = f'  {{ path: "/{name.lower()}", element: <{name} /> }},\n]);'
    router.write_text(f'import {name} from "./pages/{name}";\n{router.read_text().replace("]);", route)}')
