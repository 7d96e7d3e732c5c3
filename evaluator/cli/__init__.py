"""`python -m evaluator`. Each command has a module here, which parses, prints, and imports its work only when run."""

from collections.abc import Sequence

from evaluator.cli.cache import cache
from evaluator.cli.doctor import doctor
from evaluator.cli.evaluate import evaluate
from evaluator.cli.ingest import ingest
from evaluator.cli.pages import pages
from evaluator.cli.report import report
from evaluator.cli.run import run
from evaluator.cli.schemas import schemas
from evaluator.cli.serve import serve
from evaluator.cli.status import monitor, status
from screenproof.cli_options import common_options
from screenproof.terminal import command_group, run_command

app = command_group("Score generated apps, and report on them.")
app.callback()(common_options)
app.command("eval")(evaluate)
app.command("report")(report)
app.command("serve")(serve)
app.command("run")(run)
app.command("status")(status)
app.command("monitor")(monitor)
app.command("ingest")(ingest)
app.command("doctor")(doctor)
app.command("pages")(pages)
app.command("cache")(cache)
app.command("schemas")(schemas)


def main(arguments: Sequence[str] | None = None, name: str = "python -m evaluator") -> None:
    run_command(app, name, arguments)
