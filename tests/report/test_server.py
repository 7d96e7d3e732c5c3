import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx2
import pytest
from playwright.sync_api import expect

RUN = "atlas__a_b&c__agentic"
APP = """<!doctype html><title>App</title><button>Go</button><p></p><script type="module" src="/app.js"></script>"""
SCRIPT = """
const tried = async (action) => { try { await action(); return "allowed"; } catch { return "refused"; } };
localStorage.visits = 1;
document.querySelector("button").onclick = async () => {
  history.pushState({}, "", "/deep/route");
  const labels = await tried(() => fetch(`http://127.0.0.1:${location.port}/api/agreement`, { mode: "no-cors" }));
  const seen = [location.pathname, localStorage.getItem("visits"), await tried(() => parent.document), labels];
  document.querySelector("p").textContent = seen.join(" ");
};
"""


@contextmanager
def serving(study):
    line = [sys.executable, "-m", "evaluator", "serve", "--dir", study.runs, "--port", "0", "--offline"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            with httpx2.Client(base_url=server.stdout.readline().split()[1], trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.send_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def served(written, tmp_path_factory):
    study = written.copy(tmp_path_factory.mktemp("served") / "study")
    (study.runs / RUN / "index.html").write_text(APP)
    (study.runs / RUN / "app.js").write_text(SCRIPT)
    with serving(study) as client:
        yield study, client


@pytest.fixture
def client(served):
    study, client = served
    (study.runs / "labels.json").unlink(missing_ok=True)
    return client


def labels_of(served):
    return json.loads((served[0].runs / "labels.json").read_bytes())


def key_of(served, run):
    return next(row.key for row in served[0].analyse().rows if row.run.id == run)


def test_an_app_runs_live_and_reaches_nothing_of_ours(served, client, page, faults_of):
    page.goto(f"{client.base_url}#/run/{key_of(served, RUN)}")
    page.get_by_role("link", name="Open the app").click()
    app = page.frame_locator("iframe")
    app.get_by_role("button").click()
    expect(app.locator("p")).to_have_text("/deep/route 1 refused refused")
    expect(page.get_by_role("heading", name="The sandbox's limits")).to_be_visible()
    assert faults_of(page) == []
    page.get_by_label("Run", exact=True).select_option(label="=1+1 / agentic")
    expect(page.get_by_role("alert")).to_contain_text("No project was produced")


def test_a_preview_keeps_its_sandbox_in_a_tab_of_its_own(served, client):
    host = client.post(f"api/previews/{key_of(served, RUN)}").json()["origin"].removeprefix("http://")
    answer = client.get("deep/route", headers={"host": host, "accept": "text/html"})
    assert "<title>App</title>" in answer.text
    assert answer.headers["content-security-policy"].startswith("sandbox allow-scripts allow-forms;")
    assert client.get("api/agreement", headers={"host": host}).status_code == 404
    assert client.get("eval/summary.json", headers={"host": host}).status_code == 404


@pytest.mark.parametrize("headers", [{"host": "other.localhost"}, {"origin": "null"}, {"sec-fetch-site": "cross-site"}])
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("api/cases", headers=headers).status_code == 403


def test_ranking_is_blind_starts_empty_and_can_be_undone(served, client, page, faults_of):
    page.goto(f"{client.base_url}#/label")
    expect(page.get_by_role("radio")).to_have_count(16)
    expect(page.locator("input:checked")).to_have_count(0)
    assert not any(word in page.inner_html("main") for word in ("a_b", "=1+1", "agentic"))
    assert faults_of(page) == []
    for version, place in enumerate("2124", 1):
        page.get_by_role("group", name=f"Version {version}").get_by_label(place, exact=True).check()
    page.get_by_role("button", name="Save and go on").click()
    expect(page.get_by_role("status")).to_have_text("1 of 25 labelled")
    expect(page.locator("input:checked")).to_have_count(0)
    assert sorted(labels_of(served)["rankings"][0]["places"].values()) == [1, 2, 2, 4]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("status")).to_have_text("0 of 25 labelled")
    assert labels_of(served)["rankings"] == []


def test_a_verdict_is_given_by_key_without_seeing_ours(served, client, page, faults_of):
    task = client.get("api/cases").json()["task"]
    assert task.keys() == {"id", "app", "from_page", "to_page", "tap_point", "before", "after"}
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{client.base_url}#/label/cases")
    page.wait_for_function("() => document.querySelector('.verdict img')?.naturalWidth")
    assert faults_of(page) == []
    page.keyboard.press("n")
    expect(page.get_by_role("status")).to_contain_text("1 of")
    [label] = labels_of(served)["cases"]
    ours = next(
        it for it in served[0].read(label["run"], "test_report.json")["details"] if it["test_id"] == label["test_id"]
    )
    agreement = client.get("api/agreement").json()
    assert (label["passed"], agreement["cases"], agreement["false_passes"]) == (False, 1, ours["passed"])


def test_answers_sent_at_once_are_all_kept_and_a_bad_one_changes_nothing(served, client):
    address = f"api/cases/{client.get('api/cases').json()['task']['id']}"
    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(lambda rater: client.put(address, json={"rater": f"评审 {rater % 6}", "passed": True}), range(12))
        )
    ranking = client.get("api/rankings").json()["task"]
    assert client.put(address, json={"rater": "评审 1"}).status_code == 400
    assert (
        client.put(f"api/rankings/{ranking['id']}", json={"places": {ranking["candidates"][0]: 1}}).status_code == 400
    )
    assert client.put("api/cases/unknown", json={"passed": True}).status_code == 404
    assert (len(labels_of(served)["cases"]), labels_of(served)["rankings"]) == (6, [])


def test_a_damaged_labels_file_is_never_replaced(served, client):
    address = f"api/cases/{client.get('api/cases').json()['task']['id']}"
    (served[0].runs / "labels.json").write_text('{"cases": [')
    assert "labels.json" in client.put(address, json={"passed": True}).json()["detail"]
    assert (served[0].runs / "labels.json").read_text() == '{"cases": ['


def test_the_report_gives_the_agreement_once_the_server_stops(study):
    merits = {
        (row.run.eval_dir / score.screenshot).read_bytes(): score.borda
        for row in study.analyse().rows
        for score in row.judges["invented-judge"].screens.values()
    }
    with serving(study) as client:
        tasks = [client.get("api/rankings", params={"skip": skip}).json()["task"] for skip in range(25)]
        of_different_apps = {task["app"]: task for task in tasks}.values()
        for task, agrees in zip(of_different_apps, (True, True, False), strict=False):
            order = sorted(
                task["candidates"], key=lambda it: merits[client.get(f"api/pictures/{it}").content], reverse=agrees
            )
            client.put(f"api/rankings/{task['id']}", json={"places": {it: place for place, it in enumerate(order, 1)}})
    [judge] = json.loads((study.report / "summary.json").read_bytes())["agreement"]["judges"]
    assert (judge["rankings"], judge["apps"], judge["tau_interval"]) == (3, 3, None)
    assert (judge["kendall_tau"], judge["top_1"]) == pytest.approx((1 / 3, 2 / 3))

    app = json.loads((study.runs / "labels.json").read_bytes())["rankings"][0]["app"]
    for run in study.runs.glob(f"{app}__*"):
        study.edit(run.name, "screen_map.json", screens={})
    assert study.analyse().agreement.outdated >= 1
