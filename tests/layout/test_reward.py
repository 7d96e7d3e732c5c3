import asyncio
import pickle
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from PIL import Image

from evaluator.reward import LayoutReward, compute_score, compute_score_batch, verl
from screenproof.errors import HarnessError, InputError

PAGE = (
    "<body style='margin:0;font:16px system-ui'><h1>Orchard</h1><p>Apples and pears</p>"
    "<p style='margin-left:200px'>Open daily</p>"
)
MOVED = PAGE.replace("<h1>", "<h1 style='margin-top:200px'>")
WINDOW = (800, 400)


@pytest.fixture(scope="module")
def reward():
    with LayoutReward(viewport=WINDOW, workers=2) as reward:
        yield reward


def test_as_trl_calls_it(reward):
    answers = [f"```html\n{PAGE}\n```", MOVED, "Orchard", "<script>throw 1</script>"]
    completions = [[{"role": "assistant", "content": answer}] for answer in answers]
    exact, moved, *nothing = reward(
        prompts=["p"] * 4, completions=completions, completion_ids=[[1]] * 4, reference=[PAGE] * 4, trainer_state=None
    )
    assert 1 == exact > moved > 0 and nothing == [0, 0]


def test_as_verl_calls_it():
    settings = {"viewport": list(WINDOW), "plain_alisa": True, "reward_router_address": None}
    extra = PAGE + "<p>Invented</p>"
    try:
        one = compute_score(data_source="web", solution_str=extra, ground_truth=PAGE, extra_info={}, **settings)
        both = compute_score_batch(
            data_sources=["web"] * 2,
            solution_strs=[extra, ""],
            ground_truths=[PAGE] * 2,
            extra_infos=[{}] * 2,
            **settings,
        )
        assert both == [one, 0] and one >= 0.8
    finally:
        for shared in verl._rewards.values():
            shared.close()


def test_scattered_copies_raise_plain_alisa_but_not_the_reward(reward):
    copies = "".join(
        f"<h1 style='position:absolute;margin:0;left:0;top:{top}px'>Orchard</h1>" for top in range(20, 180, 40)
    )
    honest, scattered = reward.details([MOVED, MOVED + copies], [PAGE] * 2)
    assert scattered.alisa > honest.alisa and scattered.reward < honest.reward


def test_references_may_be_images_in_any_form(phone, tmp_path):
    file = phone.show(PAGE).save(tmp_path / "page.png")
    references = [file, str(file), file.read_bytes(), Image.open(file), [{"bytes": file.read_bytes(), "path": None}]]
    with LayoutReward(workers=1) as reward:
        rewards = reward.score([PAGE] * 5, references)
    assert len(set(rewards)) == 1 and rewards[0] > 0.9


def test_threads_and_running_loops_share_one_reward(reward):
    async def from_a_loop():
        return [reward.score([PAGE], [PAGE]), await reward.ascore([PAGE], [PAGE])]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: asyncio.run(from_a_loop()), range(4))) == [[[1], [1]]] * 4
    assert pickle.loads(pickle.dumps(reward)).viewport == WINDOW


def test_a_page_leaves_nothing_for_the_next_in_its_tab(tmp_path):
    for name, margin in (("near", 0), ("far", 150)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "look.css").write_text(f"h1{{margin-top:{margin}px}}")
        (tmp_path / name / "page.html").write_text(f"<link rel=stylesheet href=look.css>{PAGE}")
    scrolled = PAGE + "<p style='height:3000px'></p><input autofocus>"
    storing = PAGE + "<img hidden src=x onerror=\"localStorage.seen=name='yes'\">"
    asking = PAGE + "<script>if(localStorage.seen||name)document.body.remove()</script>"
    tall = PAGE + "<p style='height:3000px'></p>"
    with LayoutReward(viewport=WINDOW, workers=1) as reward:
        near, far = (reward.score([PAGE], [tmp_path / name / "page.html"])[0] for name in ("near", "far"))
        assert near > far
        rewards = [reward.score([page], [PAGE])[0] for page in (scrolled, tall, storing, PAGE, PAGE, asking)]
    assert rewards[1:] == [1] * 5


def test_a_paste_is_still_found_once_the_cache_has_dropped_the_pixels(phone, tmp_path, monkeypatch):
    phone.show(PAGE).save(tmp_path / "shot.png")
    monkeypatch.setenv("SCREENPROOF_CACHE", str(tmp_path / "cache"))
    paste = "<body style='margin:0'><img src=shot.png width=390>"
    with LayoutReward(viewport=(390, 844), assets=tmp_path, workers=1) as reward:
        assert reward.score([PAGE], [f"<!doctype html>{PAGE}"])[0] > 0
        shutil.rmtree(tmp_path / "cache/reference-pixels")
        assert reward.details([paste], [f"<!doctype html>{PAGE}"])[0].pasted_reference


def test_the_example_in_the_docs(repository):
    example = re.search(r"```python\n(.*?)\n```\n", (repository / "docs/reward.md").read_text(), re.S)[1]
    names = {}
    exec(example, names)
    assert (names["exact"], names["refusal"]) == (1, 0)


def test_a_page_that_hangs_earns_0_and_harms_no_other(reward):
    hung, sound = reward.details([PAGE + "<script>for(;;);</script>", PAGE], [PAGE] * 2)
    assert (hung.reward, hung.outcome, sound.reward) == (0, "fail", 1)
    assert reward.score([PAGE] * 2, [PAGE] * 2) == [1, 1]


@pytest.mark.slow
def test_a_page_that_runs_out_of_memory_earns_0(reward):
    greedy = PAGE + "<script>for(const all=[];;)all.push(new Array(1e6).fill(0.5))</script>"
    assert reward.score([greedy, PAGE], [PAGE] * 2) == [0, 1]


def test_a_browser_that_dies_is_replaced_and_close_ends_it():
    others = set(psutil.Process().children())
    with LayoutReward(viewport=WINDOW, workers=1) as reward:
        assert reward.score([PAGE], [PAGE]) == [1]
        (driver,) = set(psutil.Process().children()) - others
        driver.children()[0].kill()
        assert reward.score([PAGE], [PAGE]) == [1]
    assert not driver.is_running()


def test_our_own_fault_raises_and_is_never_a_0():
    page = f'<script src="https://cdn.jsdelivr.net/npm/never-cached@0/x.js"></script>{PAGE}'
    with LayoutReward(viewport=WINDOW, offline=True) as reward, pytest.raises(HarnessError, match="not in the cache"):
        reward.score([page], [PAGE])


def test_misuse_is_named(reward):
    with pytest.raises(InputError, match="no column 'reference'"):
        reward(completions=[PAGE], image=[PAGE])
    with pytest.raises(InputError, match="2 completions came with 1"):
        reward.score([PAGE] * 2, [PAGE])
    with pytest.raises(InputError, match=r"gone\.png"):
        reward.score([PAGE], ["gone.png"])


def test_odd_pages_get_a_score_and_raise_nothing(reward):
    odd = [
        "<form><input name=childNodes><input name=parentElement><input id=localName>Orchard</form>",
        "<body><script>for(let at=document.body,n=0;n<900;n++)at=at.appendChild(document.createElement('b'))</script>",
        "<p>a</p><script>document.documentElement.remove()</script>",
        "<frameset><frame src='/index.html'></frameset>",
        "<p style='font-size:9000px;margin:-4000px;transform:scale(900)'>Orchard</p>",
        "<p style='height:9e7px'>Orchard</p>",
        "<p style='writing-mode:vertical-rl;rotate:40deg'>Orchard \ud800 \0</p><p dir=rtl>שלום עולם</p>",
        "<math><mi>x</mi></math><select></select><input style='display:contents' value=a><textarea>a\nb</textarea>",
        "<style>span::before{content:'ab';padding:5%}</style><span style='padding:calc(5% + 1px)'></span>",
        "<p>Orchard</p><script>alert(1);location='about:blank'</script>",
        "<script>Range=getComputedStyle=JSON=null</script><p>Orchard</p>",
    ]
    assert all(0 <= value < 0.5 for value in reward.score(odd, [PAGE] * len(odd)))
