"""`evaluator serve`."""

from typing import Annotated

import typer

from evaluator.cli.report import DesignsFolder, RunsFolder
from screenproof.cli_options import Offline, TrustProjects
from screenproof.terminal import say


def serve(
    folder: RunsFolder,
    input_dir: DesignsFolder = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1. 0 takes any free one.")] = 8130,
    offline: Offline = False,
    trust_projects: TrustProjects = False,
) -> None:
    """Serve the report, with each app live and with blind labelling."""
    from evaluator.report.server.app import serve_report
    from evaluator.report.writing import analyse, report_home
    from evaluator.runs import discover_runs
    from testgen.cli.settings import announced_config
    from testgen.workbench import Settings

    runs = discover_runs(folder)
    home = report_home(folder, runs)
    settings = Settings(announced_config(run.folder for run in runs), offline, trust_projects)
    serve_report(home, analyse(home, runs, input_dir), settings, port, lambda url: say(f"Serving {url} until Ctrl-C."))
