"""Pages, shared components and their uses, and what must not change them."""

import random
import re

import pytest

from evaluator.quality.analysis import analyse_project
from tests.support.projects import write_files

PARTS = """
const Chip = () => <i />;
const Card = memo(() => <div><Chip /><Chip /></div>);
const Shell = ({ children }) => <main>{children}</main>;
const Home = () => <div><Card /><Chip /></div>;
const Search = () => <div>{[1, 2].map(() => <Card />)}</div>;
const Old = () => <div><Card /><Chip /></div>;
"""


@pytest.mark.parametrize(
    "app",
    [
        '<Routes><Route element={<Shell />}><Route index element={<Home />} /><Route path="s" Component={Search} />'
        "</Route></Routes>",
        'useRoutes([{ path: "/", element: <Shell />, children: [{ index: true, element: <Home /> }, '
        '{ path: "s", Component: Search }] }])',
        'useRoutes([{ path: "/", element: <Shell><Home /></Shell> }, { path: "s", element: wrap(Search) }])',
        '<Shell><Switch><Route path="/" component={Home} /><Route path="/s"><Search /></Route></Switch></Shell>',
        '<Shell><Route path="/"><Home>a{" "}b</Home></Route><Route path="/s"><Search /><RouteMap /></Route></Shell>',
        '<Shell>{tab === "home" && <Home />}{tab === "search" && <Search />}</Shell>',
        '<Shell>{tab === "home" ? <Home /> : <Search />}</Shell>',
        "<Shell>{{ home: <Home />, search: <Search /> }[tab]}</Shell>",
        "<Shell>{(() => { switch (tab) { case 1: return <Home />; default: return <Search /> } })()}</Shell>",
    ],
)
def test_pages_are_found_by_what_the_code_does(analyse, app):
    reuse = analyse(f"{PARTS}export default function App() {{ return {app} }}").component_reuse
    assert {name: use.used_by for name, use in reuse.details.items()} == {"Card": 2, "Chip": 2, "Old": 0, "Shell": 1}
    assert (reuse.component_count, reuse.page_count, reuse.shared_component_count) == (7, 2, 4)
    assert (reuse.component_reuse_rate, reuse.dead_component_rate) == (1.25, 0.25)
    assert reuse.details["Chip"].render_sites == 3


def test_a_bar_beside_every_page_is_shared(analyse):
    routes = "".join(f'<Route path="{n}" element={{<><{n} /><TabBar /></>}} />' for n in ("Home", "Search"))
    reuse = analyse(f"{PARTS}const TabBar = () => <nav />; export default () => <R>{routes}</R>").component_reuse
    assert (reuse.page_count, reuse.details["TabBar"].render_sites) == (2, 2)


def test_routes_made_from_a_table_beside_a_written_one(analyse):
    table = "const screens = [{ url: 1, View: Home }, { url: 2, View: Search }];"
    routes = (
        '{screens.map(({ url, View }) => <Route path={url} element={<View />} />)}<Route path="*" Component={Old} />'
    )
    reuse = analyse(f"{PARTS}{table} export default () => <Shell>{routes}</Shell>").component_reuse
    assert (reuse.page_count, list(reuse.details)) == (3, ["Card", "Chip", "Shell"])


def test_the_root_is_not_shared_even_if_a_constant_holds_it(analyse):
    main = 'import App from "./App"; const tree = <StrictMode><App /></StrictMode>; createRoot(root).render(tree)'
    reuse = analyse("export default () => <p />", {"src/main.tsx": main}).component_reuse
    assert (reuse.component_count, reuse.shared_component_count, reuse.component_reuse_rate) == (1, 0, None)


def test_lazy_routes_and_namesakes(analyse):
    page = "const Row = () => <li />; export function Component() { return <Row /> }"
    app = 'const routes = [{ path: "a", lazy: () => import("./a") }, { path: "b", lazy: () => import("./b") }]\n'
    files = {"src/a.tsx": page, "src/b.tsx": page.replace("<Row />", "<p />")}
    reuse = analyse(app + "export default () => useRoutes(routes)", files).component_reuse
    assert (reuse.page_count, reuse.dead_components, reuse.details["Row#2"].file) == (2, ["Row#2"], "src/b.tsx")


def test_a_router_that_nothing_mounts_shows_nothing(analyse):
    app = f'{PARTS}const router = createBrowserRouter([{{ path: "/", element: <Home /> }}]); export default () => <p />'
    assert analyse(app).component_reuse.dead_component_rate == 1


def invented_app(rng):
    """Components that import and use one another at random, as tokens. Returns them, and each live one's users."""
    names = [f"Part{number}" for number in range(12)]
    uses = {name: rng.sample([other for other in names if other != name], rng.randint(0, 2)) for name in names}
    uses["App"] = rng.sample(names, 2)
    live, users = ["App"], dict.fromkeys(names, 0)
    for name in live:
        for used in uses[name]:
            users[used] += 1
            live += [] if used in live else [used]
    forms = [
        "export default function N ( ) { return ( BODY ) }",
        "const N = memo ( forwardRef ( ( p , r ) => ( BODY ) ) ) ; export default N ;",
        "const N = ( ) => { const draw = ( ) => BODY ; return draw ( ) } ; export default memo ( N ) ;",
        "class N extends Component { render ( ) { return ( BODY ) } } export { N as default } ;",
    ]
    imports = [
        'import N from "@N" ;',
        'import { default as N } from "@N" ;',
        'const N = lazy ( ( ) => import ( "@N" ) ) ;',
    ]
    code = {}
    for name, used in uses.items():
        imported = sorted({*used, rng.choice(names)} - {name})
        head = " ".join(rng.choice(imports).replace("N", other) for other in imported)
        body = "<div>" + "".join(f"<{other} />" for other in used) + "</div>"
        code[name] = f"{head} {rng.choice(forms).replace('N', name).replace('BODY', body)}"
    code["main"] = 'import App from "@App" ; createRoot ( root ) . render ( <App /> )'
    return code, users


def laid_out(code, rng):
    """With new file names, folders, line breaks, quotes and comments."""
    folders = ["src", "src/pages", "src/components", "app/组件", "lib/a & b"]
    paths = {name: f"{rng.choice(folders)}/f{rng.getrandbits(32)}{rng.choice(['.tsx', '.jsx'])}" for name in code}
    gaps = [" ", "\n", "\r\n\t", " /* <Part1 /> */ ", ' // import Part2 from "x"\n']
    files = {"index.html": f'<script type="module" src="/{paths["main"]}"></script>'}
    for name, source in code.items():
        text = re.sub(r"(?<!return)(?<!export)(?<!{ render) (?!=>)", lambda _: rng.choice(gaps), source).replace(
            '"', rng.choice("\"'")
        )
        text = re.sub(r"@(\w+)", lambda found: "/" + paths[found[1]].rpartition(".")[0], text)
        files[paths[name]] = rng.choice(["", "\ufeff"]) + text
    return files


@pytest.mark.parametrize("seed", range(25))
def test_formatting_comments_and_file_names_change_nothing(tmp_path, seed):
    rng = random.Random(seed)
    code, users = invented_app(rng)
    for version in "ab":
        reuse = analyse_project(write_files(tmp_path / version, laid_out(code, rng))).component_reuse
        assert {name: use.used_by for name, use in reuse.details.items()} == users
        assert reuse.dead_components == sorted(name for name, count in users.items() if not count)
        assert reuse.component_reuse_rate == round(sum(users.values()) / 12, 2)
