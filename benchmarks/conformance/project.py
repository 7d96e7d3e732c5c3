"""Writing a planned project's source files."""

from pathlib import Path

from benchmarks.conformance.content import Content
from benchmarks.conformance.truth import Plan
from benchmarks.conformance.vocabulary import TEMPLATES, templates
from screenproof.files import digest, write_atomically

_OWN_TEMPLATE = ("wouter", "tanstack", "state")


def write_project(plan: Plan, work: Path) -> Path:
    """The project's folder under `work`, named by its content."""
    files = project_files(plan)
    folder = work / "projects" / f"seed-{plan.seed}-{digest(files)[:8]}"
    for name, text in files.items():
        write_atomically(folder / name, text)
    return folder


def project_files(plan: Plan) -> dict[str, str]:
    content, factors = Content(plan), plan.factors
    routes = content.routes()
    context = {
        "design": plan.design,
        "factors": factors,
        "routes": routes,
        "settings": content.settings(),
        "base": base_of(plan),
        "top_segments": list(dict.fromkeys(route["path"].split("/")[1] for route in routes)),
    }

    def render(template: str, **more: object) -> str:
        return templates().get_template(template).render(context | more)

    def copy(name: str) -> str:
        return (TEMPLATES / "project" / name).read_text(encoding="utf-8")

    keeps_state = factors.fault == "leaves_state"
    if factors.router == "html":
        scripts = [copy("view.js"), copy("session.js") if keeps_state else "", copy("plain.js")]
        page = render("project/plain.html", scripts="\n".join(scripts), style=render("project/style.css.jinja"))
        return {"index.html": page} | ({"sw.js": copy("sw.js")} if keeps_state else {})
    router = factors.router if factors.router in _OWN_TEMPLATE else "react_router"
    files = {
        "package.json": copy("package.json"),
        "vite.config.js": render("project/vite.config.js.jinja"),
        "index.html": render("project/index.html"),
        "src/main.jsx": render("project/main.jsx.jinja"),
        "src/index.css": render("project/style.css.jinja"),
        "src/settings.json": render("project/settings.json.jinja"),
        "src/App.jsx": render(f"routers/{router}.jsx.jinja"),
        "src/navigation.jsx": render("routers/navigation.jsx.jinja", library=router),
        "src/Page.jsx": copy("Page.jsx"),
        "src/view.js": copy("view.js"),
    }
    files |= {f"src/pages/{route['component']}.jsx": render("project/page.jsx.jinja", **route) for route in routes}
    return files | ({"src/session.js": copy("session.js"), "public/sw.js": copy("sw.js")} if keeps_state else {})


def base_of(plan: Plan) -> str:
    return "/mobile/" if plan.factors.router == "basename" else "/"
