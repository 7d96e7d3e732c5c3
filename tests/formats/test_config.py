import pytest

from screenproof.errors import InputError
from screenproof.formats.config import load_config

MOBILEFORGE = """
llm: {provider: litellm, endpoint: "", agent_model: a/b, vision_model: a/b, text_model: a/b, max_retries: 4}
pipeline: {route_hints: true, agent_max_iterations: {agentic: 40}}
tools: {read_file_max_chars: 0}
paths: {input_dir: ./input/mobileforge, output_dir: ./output/mobileforge}
testgen: {fallback_model: "", eval_model: openai/owl-70b, eval_workers: 4}
annotator:
models: {owl: {max_tokens: 100}}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_shipped_settings_call_no_model(repository, monkeypatch):
    monkeypatch.setenv("SCREENPROOF_CONFIG", str(repository / "experiment.yaml"))
    config = load_config()
    assert (config.testgen.eval_model, config.testgen.fallback_model, config.annotator.model) == ("local", None, None)
    assert config.paths.input_dir == str(repository / "input/mobileforge")
    assert list(config.unused_keys()) == []


def test_mobileforges_file_is_read_and_its_other_keys_are_named(tmp_path):
    (tmp_path / "experiment.yaml").write_text(MOBILEFORGE)
    (tmp_path / "models.yaml").write_text("owl: {temperature: 1}\nwren: {temperature: 2}")
    config = load_config()
    assert (config.llm.max_retries, config.testgen.fallback_model, config.testgen.eval_workers) == (4, None, 4)
    assert (config.models["owl"].temperature, config.models["wren"].temperature) == (None, 2)
    assert {"llm.provider", "llm.text_model", "paths.output_dir"} <= set(config.unused_keys())


def test_one_load_does_not_change_the_next(tmp_path, monkeypatch):
    load_config().testgen.eval_workers = 1
    assert load_config().testgen.eval_workers == 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("testgen: {eval_modle: a/b}", "did you mean eval_model"),
        ("TestGen: {eval_model: a/b}", "did you mean testgen"),
        ("eval_model: a/b", "belongs under testgen"),
        ("testgen: {eval_workers: 0}", "testgen.eval_workers"),
        ("testgen: {eval_model: a/b}\ntestgen: {eval_workers: 2}", "'testgen' twice"),
        ("network: {cdns: ['https://unpkg.com/']}", "network.cdns.0"),
        ("testgen:\n  eval_model:\u00a0local", "line 2 has a no-break space"),
        ("testgen:\n\u00a0\u00a0eval_model: a/b", "line 2 has a no-break space"),
        ("testgen:\n\teval_model: a/b", r"'\\t' .*: line 2 column 1$"),
        ("- a list", "top level"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    (tmp_path / "experiment.yaml").write_text(text)
    with pytest.raises(InputError, match=f"(?s)experiment.yaml.*{message}"):
        load_config()


def test_a_generated_project_cannot_configure_us(tmp_path):
    assert load_config([tmp_path]).models == {}
    (tmp_path / "models.yaml").write_text("owl: {}")
    with pytest.raises(InputError, match="part of a generated project"):
        load_config([tmp_path])
