"""Each construct keeps exactly what it renders alive."""

import pytest

ALL = 'import A from "./A"; import B from "./B"; import C from "./C";\n'
BARREL = {"src/kit/index.ts": "\n".join(f'export {{ default as {n} }} from "../{n}"' for n in "ABC")}


def app(result, before=ALL, inside=""):
    return f"{before}\nexport default function App(props) {{ {inside}; return {result} }}"


def dead(result):
    assert not [finding for finding in result.findings if finding.kind in ("syntax_error", "unresolved_import")]
    return " ".join(result.component_reuse.dead_components)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (app("<A />"), "B C"),
        (app("<div>{/* <B /> */}<A /> {'<C />'}</div>"), "B C"),
        (app("<A icon={B} slot={<C />} />"), ""),
        (app("<A render={() => <B />} />"), "C"),
        (app("createElement(A, null)"), "B C"),
        (app("<Tag />", inside="const Tag = props.wide ? A : B"), "C"),
        (app("list.map((Item) => <Item />)", ALL + "const list = [A, B]"), "C"),
        (app("<A />", ALL + "const unused = [B, { icon: C }]"), "B C"),
        (app("tabs.map((t) => <t.icon />)", ALL + "const tabs = [{ icon: A }, { icon: B }]"), "C"),
        (app("<Page />", ALL + "const pages = { a: A, B } as const", "const Page = pages[props.tab]"), "C"),
        (app("<pages.a />", ALL + "const pages = { a: A, b: B }"), "B C"),
        (app("<all.a />", ALL + "const some = { a: A }; const all = { ...some, b: B }"), "B C"),
        (app("map.get(1)", ALL + "const map = new Map([[1, <A />]])"), "B C"),
        (app("row()", inside="const row = () => <A />; function unused() { return <B /> }"), "B C"),
        (app("<A />", inside="const spare = <B />"), "B C"),
        (app("<A />", inside="const id = toast(<B />)"), "C"),
        (app("useSheet()", ALL + "function useSheet() { return <A /> } function useOld() { return <B /> }"), "B C"),
        (app("<A />", ALL + "void B; C.displayName = 'C'; type P = ComponentProps<typeof C>"), "B C"),
        (app("<A>{false && <B />}{true && <C />}</A>"), "B"),
        (app("[].map(({ icon: B }) => <B />)", inside="const { C } = props; C(); for (const A of []) A()"), "A B C"),
        (app("<Row />", inside="const Row = () => <A />; const Old = () => <B />"), "B C Old"),
        (app("<Tree />", ALL + "const Tree = () => <Tree />; const X = () => <Y />, Y = () => <X />"), "A B C X Y"),
        (app("<M />", ALL + "const M = React.memo(A, same); const N = memo(B)"), "B C"),
        (app("<W />", ALL + "const withFrame = (X) => () => <B><X /></B>; const W = withFrame(A)"), "C"),
        (app("<F />", ALL + "const F = memo(forwardRef<X, P>((p, r) => <A />)), G = forwardRef(() => <B />)"), "B C G"),
        (app("<K />", ALL + "class K extends React.Component { render() { return <A /> } }"), "B C"),
        (app("<A />", ALL + "class K extends Component<P> { render() { return this.props.x } } class Db {}"), "B C K"),
        (app("<A />", ALL + "function ScrollToTop() { return null } const Total = (a) => a + 1"), "B C ScrollToTop"),
        (app("<S />", ALL + "const S = styled(A)`gap: 0`; const T = styled.div<{ a: 1 }>`gap: 0`"), "B C T"),
        (
            app("<P />", ALL + "const X = createContext(0); const P = () => <X.Provider><A /></X.Provider>"),
            "B C",
        ),
        (app("<I.Up />", ALL + "const I = { Up: () => <svg />, Down: () => <svg /> }"), "A B C I.Down"),
        (app("<D><D.Top /></D>", ALL + "D.Top = A; D.End = () => <B />; function D() { return <p /> }"), "B C D.End"),
        (app("<D><D.B /></D>", ALL + "const D = Object.assign(A, { B, C })"), "C"),
        (app("<N.In />", ALL + "namespace N { export const In = () => <A />, Out = () => <B /> }"), "B C Out"),
        (app("<Up />", ALL + "const icon = (d) => () => <A d={d} />, Up = icon(1), Down = icon(2)"), "B C Down"),
        (app("<p />", ALL + "function make() { return memo(() => <A />) } const X = make(), Y = other()"), "A B C X"),
        (app("a", inside="const a = x ? <A /> : null, b = x && <B />, c = useMemo(() => <C />, [])"), "B C"),
        (app("(Kit /* (all) */ as any).A", 'import * as Kit from "./kit"'), "B C"),
        (app("<Kit.A />", 'import * as Kit from "./kit"'), "B C"),
        (app("<B />", 'import * as Kit from "./kit"; const { B } = Kit'), "A C"),
        (app("Kit[props.name]", 'import * as Kit from "./kit"'), ""),
        (app("<Other />", 'import { B as Other, C } from "./kit/index.js"'), "A C"),
        (app("<L />", 'const L = lazy(() => import("./A")); const M = lazy(() => import("./B"))'), "B C"),
        (app("<L />", 'const L = React.lazy(() => import("./kit").then((m) => ({ default: m.B })))'), "A C"),
        (app("<L />", 'const L = lazy(() => import("./kit").then(({ C }) => ({ default: C })))'), "A B"),
        (app("<L />", 'const L = lazy(async () => ({ default: (await import("./kit")).A }))'), "B C"),
        (
            app("<L />", 'const L = lazy(async () => { const m = await import("./kit"); return { default: m.A } })'),
            "B C",
        ),
        (app("load('A')", "const load = (name) => lazy(() => import(`./${name}.tsx`))"), ""),
        (app("pages", 'const pages = import.meta.glob<Page>(["./{A,B,C}.tsx", "!**/B.tsx"], { eager: true })'), "B"),
        (app("texts", 'const texts = import.meta.glob("./?.tsx", { query: "?raw" })'), "A B C"),
    ],
)
def test_a_construct(analyse, source, expected):
    assert dead(analyse(source, BARREL, leaves=True)) == expected


def test_life_passes_down_a_chain_and_death_does_too(analyse):
    files = {
        "src/Live.tsx": 'import A from "./A"; export const Live = () => <A />',
        "src/Dead.tsx": 'import B from "./B";\n\nexport const Dead = () => <B />',
    }
    result = analyse(app("<Live />", 'import { Live } from "./Live"; import C from "./C"'), files, leaves=True)
    assert dead(result) == "B C Dead"
    assert result.component_reuse.dead_component_rate == 0.6
    assert ("dead_component", "src/Dead.tsx", 3) in [(found.kind, found.file, found.line) for found in result.findings]
    assert result.import_graph.unreachable_files == ["src/B.tsx", "src/Dead.tsx"]


def test_barrels_within_barrels_that_lead_in_a_circle(analyse):
    files = {
        "src/index.ts": 'export * from "./more"; export * as Deep from "./kit"; export type * from "./kit"',
        "src/more.ts": 'export * from "."; import B from "./B"; export { B as Bee }; export { Loop } from "./index"',
    }
    source = app("<Bee><Deep.A /><Loop /></Bee>", 'import { Bee, Deep, Loop } from "."')
    assert dead(analyse(source, files | BARREL, leaves=True)) == "C"


@pytest.mark.parametrize(
    "export",
    [
        "export default () => <p />",
        "export default function () { return <p /> }",
        "export default memo(function Chip() { return <p /> })",
        "export default class extends Component { render() { return <p /> } }",
        "const Chip = () => <p />; export default connect(state)(Chip)",
        "function Chip() { return <p /> } export { Chip as default }",
        "export default async function Chip() { return <p /> }",
    ],
)
def test_each_default_export_is_one_component(analyse, export):
    files = {"src/chip/index.jsx": export}
    used = analyse(app("<X />", 'import X from "./chip"'), files).component_reuse
    assert {name: use.used_by for name, use in used.details.items()} == {"Chip": 1}
    assert dead(analyse(app("<p />", 'import X from "./chip"'), files)) == "Chip"


@pytest.mark.parametrize("stem", ["Page", "404", "_layout", "home.page", "首页"])
def test_a_files_name_does_not_make_a_component(analyse, stem):
    files = {f"src/a/{stem}.tsx": "export default () => <p />", f"src/b/{stem}.ts": "export default () => null"}
    assert [use.file for use in analyse(app("<p />", ""), files).component_reuse.details.values()] == [*files][:1]


def test_a_second_page_is_an_entry_if_vite_is_told_of_it(analyse):
    files = {
        "more.html": '<script type="module" src="/src/more.tsx"></script>',
        "src/more.tsx": ALL + "r.render(<B />)",
    }
    config = {"vite.config.ts": 'export default { build: { rollupOptions: { input: ["index.html", "./more.html"] } } }'}
    assert dead(analyse(app("<A />"), files, leaves=True)) == "B C"
    assert dead(analyse(app("<A />"), files | config, leaves=True)) == "C"


@pytest.mark.parametrize(
    "settings",
    [
        {"tsconfig.json": '// Ours\n{"compilerOptions": {"paths": {"#ui/*": ["./src/*"], /* and */},},}'},
        {
            "tsconfig.json": {"files": [], "references": [{"path": "./tsconfig.node.json"}, {"path": "./app.json"}]},
            "app.json": {"extends": "./config/base"},
            "config/base.json": {"compilerOptions": {"baseUrl": "..", "paths": {"#ui/*": ["lib/*", "src/*"]}}},
        },
        {"vite.config.ts": 'export default { resolve: { alias: { "#ui": path.resolve(__dirname, "./src") } } }'},
        {"vite.config.ts": 'const src = new URL("./src", import.meta.url); const alias = { "#ui": toPath(src) }'},
        {"vite.config.ts": 'export default { resolve: { alias: [{ find: "#ui", replacement: `${here}/src` }] } }'},
        {"vite.config.ts": 'export default { resolve: { alias: [{ find: /^#ui\\//, replacement: "/src/" }] } }'},
        {"package.json": {"imports": {"#ui/*": "./src/*"}}},
    ],
)
def test_aliases(analyse, settings):
    assert dead(analyse(app("<A />", 'import A from "#ui/A"'), settings, leaves=True)) == "B C"


@pytest.mark.parametrize(
    "awkward",
    [
        "<p>Terms & Conditions, Q&A &amp; R&&D &</p>",
        '<img src="https://example.com/a?w=400&h=300" alt="a & b" className="[&>svg]:h-4" />',
        '<feBlend in="SourceGraphic" class="x" for="y" />',
        "<p>https://example.com // 你好 🎉 it's /* text</p>",
        '{f<typeof import("./B")>() as import("./B").Y[]}',
        "{(1 & 2) && (x as P & Q)}",
    ],
)
def test_valid_code_that_the_grammar_rejects(analyse, awkward):
    before = ALL + 'interface V<in out T> {}\nexport { default as d } from "./d.json" with { type: "json" }'
    result = analyse(app(f"<div><A />{awkward}<C /></div>", before), {"src/d.json": "1"}, leaves=True)
    assert dead(result) == "B"
    assert result.scale.code_loc == result.scale.total_loc
