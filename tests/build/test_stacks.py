"""The stacks that agents and app builders leave, from the real registry. Each is seen running in the browser."""

import asyncio

import pytest

from screenproof.benchmark_app import Viewport
from screenproof.browser import Browser, Site
from tests.support.projects import build, bundled_text, react_project, scaffold_json, write_files

REACT_19 = {"react": "^19.0.0", "react-dom": "^19.0.0", "@types/react": "^19.0.0", "@types/react-dom": "^19.0.0"}
REACT_18 = dict.fromkeys(REACT_19, "^18.3.0")
TAILWIND_3 = {"tailwindcss": "^3.4.0", "autoprefixer": "^10.4.20", "postcss": "^8.5.0"}
TAILWIND_4_FILES = {"postcss.config.js": None, "tailwind.config.js": None, "src/index.css": '@import "tailwindcss";'}
APP = 'import Garden from "@/pages/Garden";\nexport default function App() { return <Garden />; }'
PNPM_LOCK = "lockfileVersion: '9.0'\npackages:\n  vite@7.0.6: {}\n  typescript@6.0.3: {}\n"
slow = pytest.mark.slow


def config(*plugins):
    calls = ", ".join(f"plugin{n}()" for n in range(len(plugins)))
    lines = "".join(f'import plugin{n} from "{plugin}";\n' for n, plugin in enumerate(plugins))
    return f'{lines}export default {{ base: "/Shop/", plugins: [{calls}], resolve: {{ alias: {{ "@": "/src" }} }} }};'


STACKS = [
    pytest.param(
        REACT_19
        | {"vite": "^8.0.0", "typescript": "^7.0.0", "@vitejs/plugin-react": "^6.0.0"}
        | {"tailwindcss": "^4.1.0", "@tailwindcss/vite": "^4.1.0"},
        TAILWIND_4_FILES | {"vite.config.ts": config("@vitejs/plugin-react", "@tailwindcss/vite")},
        {"vite": "8.", "typescript": "7.", "tailwindcss": "4."},
        id="vite 8, typescript 7, tailwind 4",
    ),
    pytest.param(
        REACT_19
        | {"vite": "^7.0.0", "typescript": "^6.0.0", "@vitejs/plugin-react": "^5.0.0"}
        | {"tailwindcss": "^4.1.0", "@tailwindcss/postcss": "^4.1.0"},
        TAILWIND_4_FILES
        | {"postcss.config.js": 'export default { plugins: { "@tailwindcss/postcss": {} } };'}
        | {"vite.config.ts": config("@vitejs/plugin-react"), "pnpm-lock.yaml": PNPM_LOCK},
        {"vite": "7.0.6", "typescript": "6.0.3", "tailwindcss": "4."},
        id="vite 7, typescript 6, tailwind 4 by postcss, pnpm lock",
        marks=slow,
    ),
    pytest.param(
        REACT_18
        | TAILWIND_3
        | {"vite": "^5.4.1", "typescript": "~5.5.3", "@vitejs/plugin-react-swc": "^3.5.0"}
        # It wants React 16.
        | {"react-swipeable": "5.5.1"},
        {"vite.config.ts": config("@vitejs/plugin-react-swc"), "bun.lockb": "\0binary"},
        {"vite": "5.", "typescript": "5.5", "tailwindcss": "3."},
        id="vite 5, typescript 5.5, swc, conflicting peers, binary bun lock",
        marks=slow,
    ),
]


async def heading_colour(bundle):
    async with Browser() as browser, browser.tab(Site(bundle.folder, bundle.base), Viewport(390, 844)) as tab:
        await tab.open("/")
        return await tab.call("() => getComputedStyle(document.querySelector('h1')).color")


@pytest.mark.parametrize(("packages", "files", "versions"), STACKS)
def test_a_stack_builds_runs_and_fails_when_it_should(tmp_path, packages, files, versions):
    app_config = scaffold_json("tsconfig.json")
    app_config["compilerOptions"] |= {"paths": {"@/*": ["./src/*"]}, "types": ["vite/client"]}
    common = {
        "package.json": {"type": "module", "dependencies": packages},
        "tsconfig.json": {"files": [], "references": [{"path": "./tsconfig.app.json"}]},
        "tsconfig.app.json": app_config,
        "src/App.tsx": APP,
    }
    folder = react_project(tmp_path / "run", common | files)
    built = build(folder)
    assert built.result.build_passed, built.result
    assert built.result.tsc_checked_count == 3
    assert all(built.result.versions[tool].startswith(version) for tool, version in versions.items())
    assert "function Garden(" in bundled_text(built)
    assert asyncio.run(heading_colour(built.bundle)) == "rgb(17, 119, 51)"

    broken = build(write_files(folder, {"src/App.tsx": APP.replace("@/pages/Garden", "./Absent")})).result
    assert (broken.tsc_passed, broken.vite_passed) == (False, False)
    assert "TS2307" in broken.tsc_errors[0]
    assert "Absent" in broken.reason
