"""`python -m annotator`. It parses and prints, and imports its work only when run."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from screenproof.cli_options import DryRun, MaxCost, Offline, TrustProjects, common_options
from screenproof.errors import HarnessError, InputError, ScreenproofError
from screenproof.terminal import command_group, plain, run_command, say, warn

if TYPE_CHECKING:
    from annotator.annotate import AnnotateOptions
    from screenproof.llm.client import ModelClient

app = command_group("Make ground truth from screenshots or a running app, and review it.")
InputDir = Annotated[
    Path | None,
    typer.Option(
        "--input-dir", "--input", "-i", help="An app's folder, or a folder of apps. Default: paths.input_dir."
    ),
]


def main(arguments: Sequence[str] | None = None, name: str = "python -m annotator") -> None:
    run_command(app, name, arguments)


@app.callback(invoke_without_command=True)
def draft(
    context: typer.Context,
    input_dir: InputDir = None,
    batch: Annotated[bool, typer.Option("--batch", help="Draft every app in the folder.")] = False,
    model: Annotated[str | None, typer.Option("--model", "-m", help="A vision model. Default: none.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Draft again. Reviewed files are never touched.")] = False,
    describe_only: Annotated[bool, typer.Option("--describe-only", help="Leave out tabs and relationships.")] = False,
    no_testgen: Annotated[bool, typer.Option("--no-testgen", help="Write no test_cases.json.")] = False,
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log each step.")] = False,
) -> None:
    """Draft metadata.json and test_cases.json from a folder of screenshots. The commands below do the rest."""
    common_options(verbose)
    if context.invoked_subcommand:
        return None
    from annotator.annotate import AnnotateOptions
    from annotator.folders import find_apps
    from screenproof.formats.config import load_config
    from screenproof.interrupts import run_async
    from screenproof.llm.budget import Budget
    from screenproof.llm.client import ClientOptions, ModelClient

    config = load_config()
    folder = input_dir or Path(config.paths.input_dir)
    apps = find_apps(folder)
    if not batch and apps != [folder]:
        raise InputError(f"{folder}: holds folders of screenshots. Add --batch to draft them all, or name one")
    client = None
    if name := model or config.annotator.model:
        options = ClientOptions(workers=config.annotator.workers, attempts=config.llm.max_retries)
        client = ModelClient(name, config.models, options, Budget(max_cost=max_cost, dry_run=dry_run))
        client.require_images()
    elif dry_run:
        return say("No model is named, so there would be no calls.")
    raise typer.Exit(run_async(_draft_all(apps, client, AnnotateOptions(force, describe_only, not no_testgen))))


@app.command()
def review(
    input_dir: InputDir = None,
    port: Annotated[int, typer.Option("--port", "-p", min=0, max=65535)] = 8767,
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
) -> None:
    """Check and correct drafts in the browser."""
    from annotator.review.server import review_app
    from screenproof.loopback import serve

    serve(
        review_app(_or_configured(input_dir)), host, port, lambda address: say(f"Review at {address} (Ctrl-C ends it)")
    )


@app.command()
def validate(
    folder: Annotated[Path | None, typer.Argument(help="The same as --input-dir.")] = None, input_dir: InputDir = None
) -> None:
    """Name each problem in an app's folder, or in a folder of apps. Exit status 1 if any is an error."""
    from annotator.folders import find_apps
    from annotator.problems import check_folder

    checked = {app_folder: check_folder(app_folder) for app_folder in find_apps(_or_configured(folder or input_dir))}
    for app_folder, problems in checked.items():
        for problem in problems:
            say(plain(f"{app_folder.name}: {problem.severity}: {problem.scope} {problem.target}: {problem.message}"))
    severities = [problem.severity for problems in checked.values() for problem in problems]
    say(f"Apps: {len(checked)}. Errors: {severities.count('error')}. Warnings: {severities.count('warning')}.")
    raise typer.Exit(InputError.exit_status if "error" in severities else 0)


@app.command()
def capture(
    source: Annotated[
        str, typer.Argument(help="A project folder, a URL, or an HTML or MHTML file; or a list of pages.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new or empty folder.")],
    pages: Annotated[bool, typer.Option("--pages", help="Make a set of single pages. Implied by a .txt list.")] = False,
    max_screens: Annotated[int, typer.Option(min=1, max=300, help="Stop walking an app at this many.")] = 30,
    test_share: Annotated[float, typer.Option(min=0, max=1, help="The test split's share of a set of pages.")] = 0.5,
    seed: Annotated[int, typer.Option(help="Decides the split.")] = 0,
    offline: Offline = False,
    trust_projects: TrustProjects = False,
) -> None:
    """Make a benchmark app by walking a running one, or a set of single pages."""
    from annotator.capture import page_set
    from annotator.capture.app import capture_app
    from screenproof.build import BuildOptions
    from screenproof.interrupts import run_async

    options = BuildOptions(trust_projects=trust_projects, offline=offline)
    if not (pages or page_set.is_page_list(source)):
        metadata = run_async(capture_app(source, out, options, max_screens))
        more = " There may be more: raise --max-screens." if len(metadata.pages) >= max_screens else ""
        return say(f"Captured {len(metadata.pages)} screens and {len(metadata.tab_structure)} tabs in {out}.{more}")

    def tell(page: page_set.KeptPage | page_set.DroppedPage) -> None:
        fate = f"dropped as {page.reason}: {page.detail}" if isinstance(page, page_set.DroppedPage) else "kept"
        say(plain(f"{page.source}: {fate}"))

    kept, dropped = run_async(page_set.capture_pages(page_set.list_pages(source), out, test_share, seed, options, tell))
    say(f"Kept {len(kept)} pages and dropped {len(dropped)}: {out / page_set.MANIFEST_FILE}")
    raise typer.Exit(HarnessError.exit_status if any(page.reason == "error" for page in dropped) else 0)


def _or_configured(folder: Path | None) -> Path:
    from screenproof.formats.config import load_config

    return folder or Path(load_config().paths.input_dir)


async def _draft_all(apps: list[Path], client: "ModelClient | None", options: "AnnotateOptions") -> int:
    """One app's failure does not stop the rest. Gives the exit status."""
    from contextlib import nullcontext

    from screenproof.llm.notices import print_spending

    status = 0
    async with client or nullcontext():
        for folder in apps:
            try:
                status = max(status, await _draft_one(folder, client, options))
            except ScreenproofError as error:
                if not (client and client.budget.dry_run and isinstance(error, HarnessError)):
                    warn(error, "error")
                    status = max(status, error.exit_status)
    if client:
        print_spending(client.budget, [client])
        if client.budget.dry_run:
            say("One more call for each app, with all its images, would follow.")
    return status


async def _draft_one(folder: Path, client: "ModelClient | None", options: "AnnotateOptions") -> int:
    from annotator.annotate import annotate

    done = await annotate(folder, client, options)
    if done.metadata is None:
        say(plain(f"{folder}: has metadata already. Use --force to draft it again."))
        return 0
    pages, links = done.metadata.pages, done.metadata.page_relationships
    counts = f"{len(pages)} screens, {len(done.metadata.tab_structure)} tabs, {len(links)} relationships"
    say(plain(f"{folder}: drafted {counts}; {sum(bool(page.unsure) for page in pages)} screens need a look."))
    for error in done.errors:
        warn(f"{folder}: {error}", "error")
    return 0 if not done.errors else HarnessError.exit_status if client else InputError.exit_status
