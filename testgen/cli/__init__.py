"""`python -m testgen`. Each command has a module here, which parses, prints, and imports its work only when run."""

from collections.abc import Sequence

from screenproof.cli_options import common_options
from screenproof.terminal import command_group, run_command
from testgen.cli.generate import generate
from testgen.cli.judge import judge
from testgen.cli.navigate import navigate

app = command_group("Derive an app's test cases, and try them on a generated project.")
app.callback()(common_options)
app.command("generate")(generate)
app.command("gen", hidden=True)(generate)
app.command("run")(navigate)
app.command("eval")(judge)


def main(arguments: Sequence[str] | None = None, name: str = "python -m testgen") -> None:
    run_command(app, name, arguments)
