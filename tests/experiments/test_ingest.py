import json
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from evaluator.experiments.ingest import Origin, ingest
from evaluator.logs.generation import read_generation
from evaluator.runs import discover_runs
from screenproof.errors import InputError
from tests.experiments.lab import ONE_PAGE, files_in, project_files
from tests.support.projects import write_files
from tests.support.tiny_app import CHILD_CASE, GOOD, MISWIRED

ORIGIN = Origin("library", "acme/owl:7b", "builder", date(2026, 3, 4))
PROJECT = {"index.html": GOOD, "src/eval/页面.js": "let a"}
CLUTTER = ["node_modules/a/index.js", ".env", "src/.ENV.local", "eval/summary.json", "result.json", ".git/config"]
LOG = {"type": "result", "subtype": "success", "usage": {"input_tokens": 900, "output_tokens": 100}}


def zipped(file, entries):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file


@pytest.fixture
def results(tmp_path):
    return tmp_path / "deep" / "results"


@pytest.fixture
def page(tmp_path):
    return write_files(tmp_path, {"My page.HTML": GOOD}) / "My page.HTML"


@pytest.mark.parametrize("form", ["folder", "zip", "wrapped zip", "Windows zip"])
def test_a_project_is_filed_without_packages_secrets_or_results(tmp_path, results, form):
    files = PROJECT | dict.fromkeys(CLUTTER, "left out")
    if form == "wrapped zip":
        files = {f"my app/{name}": text for name, text in files.items()} | {"__MACOSX/my app/._index.html": ""}
    if form == "Windows zip":
        files = {name.replace("/", "\\"): text for name, text in files.items()}
    source = write_files(tmp_path / "app", files) if form == "folder" else zipped(tmp_path / "app.ZIP", files)

    folder = ingest(source, ORIGIN, results).folder
    assert folder == results / "library" / "owl-7b" / "builder" / "2026-03-04"
    assert project_files(folder) == sorted(PROJECT)
    assert all((folder / name).read_text() != "left out" for name in files_in(folder))


def test_it_never_overwrites_even_at_the_same_moment(page, results):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: ingest(page, ORIGIN, results), range(11)))
    last = ingest(page, ORIGIN, results)
    assert "holds the same project" in last.warnings[0]
    runs = discover_runs(results)
    assert [(run.system, run.repeat) for run in runs] == [("owl-7b / builder", repeat) for repeat in range(1, 13)]
    assert runs[-1].folder == last.folder


@pytest.mark.parametrize("name", ["../escaped", "a/../../../escaped", "..\\escaped", "C:\\escaped", "{outside}"])
def test_a_zip_cannot_write_outside_the_run(tmp_path, results, name):
    source = zipped(tmp_path / "app.zip", {"index.html": GOOD, name.format(outside=tmp_path / "escaped"): "x"})
    with pytest.raises(InputError, match=r"app\.zip: holds .* outside its folder"):
        ingest(source, ORIGIN, results)
    assert files_in(tmp_path) == ["app.zip"]


def test_links_that_leave_the_project_are_not_followed(tmp_path, results):
    secret = write_files(tmp_path / "private", {"key": "secret"})
    link = zipfile.ZipInfo("out")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    archive = zipped(tmp_path / "app.zip", {"index.html": GOOD, link: str(secret), "out/key": "replaced"})
    folder = write_files(tmp_path / "app", {"index.html": GOOD})
    (folder / "out").symlink_to(secret)
    for source in (archive, folder):
        filed = ingest(source, ORIGIN, results)
        assert "the link out is left out" in filed.warnings
        assert "secret" not in [(filed.folder / name).read_text() for name in files_in(filed.folder)]
    assert (secret / "key").read_text() == "secret"


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({f"{number}.js": "" for number in range(10_002)}, "limit of 10,000 files"),
        ({"a/" * 40 + "index.html": GOOD}, "nested deeper"),
        ({"index.html": "x" * 2**21}, "larger than the limit of 1 MB"),
        ({"a": "", "a/index.html": GOOD}, "twice"),
        ({"notes.txt": "no app"}, "holds no package.json"),
    ],
)
def test_a_zip_that_cannot_be_filed_leaves_nothing(tmp_path, results, monkeypatch, entries, message):
    monkeypatch.setattr("screenproof.build.listing.MAX_MEGABYTES", 1)
    with pytest.raises(InputError, match=message):
        ingest(zipped(tmp_path / "app.zip", entries), ORIGIN, results)
    assert list(results.iterdir()) == []


def test_a_cut_off_zip_is_named(tmp_path, results):
    source = zipped(tmp_path / "app.zip", PROJECT)
    source.write_bytes(source.read_bytes()[:-30])
    with pytest.raises(InputError, match=r"app\.zip: cannot be unpacked"):
        ingest(source, ORIGIN, results)


@pytest.mark.parametrize("name", ["..", "a/b", "", ".hidden", "eval", "line\nbreak", "x" * 300])
def test_a_name_that_is_no_plain_folder_is_refused(page, results, name):
    with pytest.raises(InputError, match=r"^harness: "):
        ingest(page, Origin("library", "owl", name), results)
    assert not results.exists()


def test_a_run_of_an_experiment_is_filed_with_its_records(lab, serve, results):
    serve(ONE_PAGE)
    lab.configure(["monolithic"]).run()
    filed = ingest(lab.kept("monolithic"), ORIGIN, results)
    assert files_in(filed.folder) == files_in(lab.kept("monolithic"))
    assert filed.result.input_tokens == 1000
    assert read_generation(filed.folder).wall_time_sec == lab.state("monolithic")["generation_time_sec"]


def test_a_tree_inside_the_project_is_not_filed_into_itself(tmp_path):
    project = write_files(tmp_path, {"index.html": GOOD})
    ingest(project, ORIGIN, project / "results")
    assert project_files(ingest(project, ORIGIN, project / "results").folder) == ["index.html"]


def test_the_tree_is_evaluated_and_a_result_changes_only_with_its_scores(lab, command):
    write_files(lab.root, {"page.html": MISWIRED, "session.json": LOG | {"result": "sk-0123456789"}})
    about = ["--app", "library", "--model", "owl", "--harness", "builder", "--log", "session.json"]
    done = command("evaluator", "ingest", "page.html", *about, cwd=lab.root, env={"MY_API_KEY": "sk-0123456789"})
    run = lab.root / done.stdout.strip()
    assert "sk-0123456789" not in (run / ".screenproof" / "logs" / "session.json").read_text()
    evaluation = [
        "evaluator",
        "eval",
        "--batch",
        "-d",
        "results",
        "-i",
        "input",
        "--only",
        "navigation_test,efficiency",
    ]
    command(*evaluation, cwd=lab.root)

    first = (run / "result.json").read_text()
    result = json.loads(first)
    assert result["failed_cases"][CHILD_CASE] == "wrong_screen"
    assert (result["scores"]["tokens"], result["scores"]["cost"]) == (1000, 0.0019)
    assert list(result["scores"]) == sorted(result["scores"])
    assert "owl / builder" in command(*evaluation, "--force", cwd=lab.root).stdout
    assert (run / "result.json").read_text() == first
