"""Train a model to write HTML with GRPO and the layout reward: `python examples/train_with_trl.py`.

Needs `pip install trl`. The defaults are a wiring check that runs on a CPU, and teach the model nothing of use. For
real work, give a vision-language model your screenshots as prompts, and the same images or their HTML as `reference`.
"""

import argparse
import tempfile

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from evaluator.reward import LayoutReward

CARDS = [
    ("Orchard", "Fresh apples"),
    ("Harbour", "Boats for hire"),
    ("Library", "Open daily"),
    ("Bakery", "Warm bread"),
]


def page(title: str, line: str) -> str:
    return f"<h1>{title}</h1><p>{line}</p>"


def prompt(title: str, line: str) -> list[dict[str, str]]:
    """One worked example first, which a tiny model needs."""
    request = 'Write HTML with the heading "{}" and the paragraph "{}".'
    return [
        {"role": "user", "content": request.format("Garden", "Spring flowers")},
        {"role": "assistant", "content": page("Garden", "Spring flowers")},
        {"role": "user", "content": request.format(title, line)},
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=3)
    arguments = parser.parse_args()
    dataset = Dataset.from_list([{"prompt": prompt(*card), "reference": page(*card)} for card in CARDS])
    with LayoutReward(viewport=(800, 400)) as reward, tempfile.TemporaryDirectory() as output:
        config = GRPOConfig(
            output_dir=output,
            max_steps=arguments.steps,
            per_device_train_batch_size=4,
            num_generations=4,
            max_completion_length=24,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
            use_cpu=True,
            bf16=False,
        )
        GRPOTrainer(model=arguments.model, reward_funcs=reward, args=config, train_dataset=dataset).train()


if __name__ == "__main__":
    main()
