"""What a project shows: the design, transcribed as carefully as its fidelity says, and wired as its plan says."""

from dataclasses import asdict
from random import Random
from typing import Any

from benchmarks.conformance.design import Row, Screen, Section, Slot
from benchmarks.conformance.truth import Plan
from benchmarks.conformance.vocabulary import spoken, vocabulary, word

Json = dict[str, Any]
_ROWS_KEPT = {"faithful": 1.0, "loose": 0.8, "hasty": 0.5}
_EFFECTS = {"toggle_only": "toggle", "alert": "alert", "new_window": "window", "endless_loop": "spin"}
_TERMS_PATH = "/terms"


class Content:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.design, self.factors = plan, plan.design, plan.factors
        self.random = Random(f"content {plan.seed}")
        self.numbers = dict(zip(self.design.screens, self.random.sample(range(1, 30), 12), strict=False))

    def path(self, name: str) -> str:
        """A page's address, without the parameter that a detail page may take."""
        screen, router = self.design.screens[name], self.factors.router
        if name == self.design.tabs[0] and router in ("index", "data", "wouter", "tanstack", "lazy"):
            return "/"
        above = self.path(screen.control.parent) if screen.control and router == "nested" else ""
        return f"{above}/{self._slug(screen)}"

    def routes(self) -> list[Json]:
        """Each page that the project has: its route, its component's name and its content."""
        absent = self.plan.wiring.lost if self.factors.fault in ("missing_redirect", "missing_404") else ()
        screens = [screen for screen in self.design.screens.values() if not (screen.is_layer or screen.name in absent)]
        terms = {"title": self._word("terms"), "message": self._word("legal")}
        return [*map(self._route, screens), {"path": _TERMS_PATH, "component": "TermsPage", "page": terms}]

    def settings(self) -> Json:
        design, factors = self.design, self.factors
        emoji = factors.fidelity == "hasty"
        return {
            "name": design.name,
            "home": self.path(design.tabs[0]),
            "controls": factors.controls,
            "emoji": emoji,
            "icons": {name: icon["emoji" if emoji else "path"] for name, icon in vocabulary()["icons"].items()},
            "statusBar": factors.fidelity == "faithful",
            "clock": factors.fault == "dead_control",
            "banner": factors.scrolling != "in_view",
            "arrival": factors.arrival,
            "intro": factors.obstacle,
            "words": {key: self._word(key) for key in vocabulary()["words"]},
            "tabs": [self._tab(slot) for slot in self.bar()],
        }

    def bar(self) -> list[Slot]:
        slots = [slot for slot in self.design.bar if not slot.screen or slot.screen != self.plan.wiring.dropped]
        if self.factors.bar == "tab_fewer":
            return [slot for slot in slots if slot.screen]
        if self.factors.bar == "tab_more":
            slots.insert(1 + self.plan.seed % 2, Slot(self._word("extra_tab"), "star"))
        return slots

    def _slug(self, screen: Screen) -> str:
        names = {"numbered": f"p{self.numbers[screen.name]}", "pinyin": screen.pinyin}
        return names.get(self.factors.naming, screen.name.replace("_", "-"))

    def _route(self, screen: Screen) -> Json:
        parameter = "/:id" if screen.role == "detail" and self.factors.detail == "parameter" else ""
        component = self._slug(screen).title().replace("-", "") + "Page"
        return {"path": self.path(screen.name) + parameter, "component": component, "page": self._page(screen)}

    def _page(self, screen: Screen) -> Json:
        design, wiring, name = self.design, self.plan.wiring, screen.name
        page: Json = {"title": screen.title, "bar": screen.role == "tab"}
        if name in wiring.lost:
            if self.factors.fault == "crash":
                return page | {"sections": [{"heading": screen.title}]}  # Its rows are undefined when it is drawn.
            return page | {"title": screen.title if self.plan.seed % 3 else design.name, "message": self._word("soon")}
        if name == wiring.barless:
            page |= {"promotion": True} if self.factors.fault == "covered_bar" else {"bar": False}
        if screen.role == "detail" and self.factors.detail != "fixed":
            parent = design.screens[design.controls[name].parent]
            page |= {"items": [row.title for row in parent.sections[0].rows], "itemFrom": self.factors.detail}
        layers = [child for child in design.screens.values() if child.is_layer and design.host(child.name) == name]
        page |= {
            "frame": screen.role == "sparse",
            "menu": [self._menu_row(name, label) for label in screen.menu],
            "sections": self._sections(screen),
            "layers": {child.role: {"title": child.title, "sections": self._sections(child)} for child in layers},
        }
        return page | self._header_controls(screen)

    def _header_controls(self, screen: Screen) -> Json:
        controls: Json = {}
        if child := self.design.child_by(screen.name, "icon"):
            icon = self.design.controls[child.name].label
            label = spoken(vocabulary()["icon_pages"][icon], self.design.language)
            controls["icon"] = {"name": icon, "label": label, "action": self._action(child.name)}
        if child := self.design.child_by(screen.name, "header"):
            controls["edit"] = self._action(child.name)
        if child := self.design.child_by(screen.name, "segment"):
            actions = [{"open": None}, self._action(child.name), {}]
            controls["segments"] = [{"label": a, "action": b} for a, b in zip(screen.segments, actions, strict=True)]
        return controls

    def _menu_row(self, parent: str, label: str) -> Json:
        child = self.design.child_by(parent, "menu", label)
        return {"label": label, "action": self._action(child.name) if child else {"to": _TERMS_PATH}}

    def _sections(self, screen: Screen) -> list[Json]:
        sections = [{"heading": section.heading, "rows": self._rows(section)} for section in screen.sections]
        if child := self.design.child_by(screen.name, "card"):
            sections[0] |= {"each": self._action(child.name)}
        if child := self.design.child_by(screen.name, "more"):
            sections[0] |= {"more": {"to": _TERMS_PATH}}
            sections[1] |= {"more": self._action(child.name)}
        return sections

    def _rows(self, section: Section) -> Any:
        """The first row always stays: triggers name it, and it tells twins apart."""
        fidelity, random = self.factors.fidelity, self.random
        rows = list(section.rows[: max(1, round(len(section.rows) * _ROWS_KEPT[fidelity]))])
        if fidelity != "faithful":
            rows = [row if random.random() < 0.5 else Row(row.title, self._invented("notes")) for row in rows]
        if fidelity == "hasty":
            rows.append(Row(self._invented("invented"), ""))
        return [asdict(row) for row in rows]

    def _invented(self, pool: str) -> str:
        text = spoken(self.random.choice(vocabulary()[pool]), self.design.language)
        return text.replace("#", str(self.random.randint(2, 98)))

    def _tab(self, slot: Slot) -> Json:
        labelled = self.design.labelled_tabs and self.factors.bar != "icon_only"
        action = self._action(slot.screen) if slot.screen else {"to": _TERMS_PATH} if slot.icon == "star" else {}
        return {"label": slot.label if labelled else "", "icon": slot.icon, "action": action}

    def _action(self, control: str) -> Json:
        wiring = self.plan.wiring
        if control == wiring.broken:
            return {"effect": _EFFECTS.get(self.factors.fault)}
        target = self.design.screens[wiring.misled.get(control, control)]
        if target.is_layer:
            return {"open": target.role}
        item = {"itemIn": self.factors.detail} if target.role == "detail" else {}
        return {"to": self.path(target.name)} | item

    def _word(self, key: str) -> str:
        return word(key, self.design.language)
