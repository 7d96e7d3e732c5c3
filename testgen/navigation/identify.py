"""Saying which design screen, if any, each visit shows. One screen of the project stands for each."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from testgen.navigation.designs import Designs
from testgen.navigation.explorer import Explorer, Visit, before_last_tap
from testgen.navigation.likeness import Likeness, Reading, compare
from testgen.navigation.look import Look
from testgen.navigation.rewording import added_texts, reworded
from testgen.navigation.twins import differ_in_words, prefers
from testgen.navigation.wording import fold

NoScreen = Literal["error_page", "not_found", "placeholder", "blank", "outside"]
# A look this near the best one's score is the same screen, in another state.
_SAME_SCREEN = 0.75
_AS_GOOD = 0.96
_SAME_TEMPLATE = 0.55
_FAINTEST = 0.2
_CLEAR_LEAD = 2


class Opinion:
    """What one look could be, on its own evidence."""

    def __init__(self, look: Look, screenshot: bytes, designs: Designs) -> None:
        self.look = look
        self.reading = Reading(look, screenshot, designs)
        self.likenesses = _ranked(self.reading)
        self.choices = _choices(self.reading, self.likenesses)
        self.no_screen = self._no_screen()
        if not self.choices and not self.no_screen:
            of_its_kind = [view for view in designs.views if view.is_overlay == look.is_modal]
            self.choices = reworded(self.reading, self.reading.front, of_its_kind) or _clear_leader(
                [like for like in self.likenesses if like.design in of_its_kind]
            )
        self.obstructed = False
        """A dialog that is no design screen stands in front of the screen."""
        if look.is_modal and not self.choices:
            beneath = Reading(look, screenshot, designs, beneath=True)
            self.likenesses = _ranked(beneath)
            self.choices = [like for like in _choices(beneath, self.likenesses) if not like.design.is_overlay]
            self.obstructed = True
        elif self.no_screen:
            self.choices = []

    @cached_property
    def heading(self) -> tuple[str, ...]:
        return tuple(fold(text.text) for text in self.reading.headings[:1])

    @cached_property
    def body(self) -> tuple[str, ...]:
        """Its text with the heading's words taken out, which is all that a shared placeholder changes."""
        title = "".join(self.heading)
        return tuple(fold(text.text).replace(title, "") for text in self.look.content)

    def _no_screen(self) -> NoScreen | None:
        if self.look.left_the_app:
            return "outside"
        if self.look.is_blank:
            return "blank"
        # A real screen may have a corner that is "coming soon".
        if self.choices and self.choices[0].body >= 1.5:
            return None
        signs: tuple[NoScreen, ...] = ("not_found", "error_page", "placeholder")
        said = [sign for sign in signs if self.reading.admits_to(sign)]
        return "error_page" if "error_page" in said and self.look.errors else next(iter(said), None)


@dataclass
class Identities:
    of: dict[Visit, Likeness] = field(default_factory=dict)
    best: dict[str, Visit] = field(default_factory=dict)
    """The visit that stands for each design screen that was found."""

    def page(self, visit: Visit) -> str | None:
        return self.of[visit].design.name if visit in self.of else None


class Identifier:
    def __init__(self, designs: Designs, explorer: Explorer) -> None:
        self.designs = designs
        self.pinned: dict[str, Visit] = {}
        self._explorer = explorer
        self._opinions: dict[tuple[str, str], Opinion] = {}

    def opinion(self, look: Look) -> Opinion:
        key = (look.key, look.url)
        if key not in self._opinions:
            self._opinions[key] = Opinion(look, self._explorer.screenshot(look), self.designs)
        return self._opinions[key]

    def identify(self) -> Identities:
        visits = sorted(self._explorer.visits, key=lambda visit: len(visit.recipe.taps))
        opinions = {visit: self.opinion(visit.look) for visit in visits if visit.look}
        self._mark_shared_placeholders(list(opinions.values()))
        choices: dict[Visit, list[Likeness]] = {}
        for visit, opinion in opinions.items():
            choices[visit] = self._choices_after_tap(visit, opinion, opinions, choices)
        _restore_parents(choices, opinions)

        identities = Identities()
        self._apply_pins(identities, opinions)
        # Each look asks for its first choice. One that a better look displaces may still be its second.
        for rank in range(3):
            claims: dict[str, dict[Visit, Likeness]] = {}
            for visit, wanted in choices.items():
                if visit not in identities.of and rank < len(wanted):
                    claims.setdefault(wanted[rank].design.name, {})[visit] = wanted[rank]
            for name, claimants in claims.items():
                if rank == 0 or name not in identities.best:
                    _settle_claims(identities, name, claimants, opinions)
        return identities

    def _apply_pins(self, identities: Identities, opinions: dict[Visit, Opinion]) -> None:
        for name, pin in self.pinned.items():
            identities.best[name] = pin
            pinned = opinions[pin].look
            likeness = compare(opinions[pin].reading, self.designs[name])
            for visit, opinion in opinions.items():
                same_words = opinion.look.gist == pinned.gist and opinion.look.markup == pinned.markup
                if same_words and (visit is pin or visit not in self.pinned.values()):
                    identities.of[visit] = likeness

    def _choices_after_tap(
        self, visit: Visit, opinion: Opinion, opinions: dict[Visit, Opinion], choices: dict[Visit, list[Likeness]]
    ) -> list[Likeness]:
        """A tap that changes no word leaves a screen what it was, unless the design changes no word either."""
        earlier = self._explorer.known(before_last_tap(visit.recipe)) if visit.recipe.taps else None
        if earlier is None or not choices.get(earlier) or opinion.obstructed or opinions[earlier].obstructed:
            return opinion.choices
        before, after, source = opinions[earlier].look, opinion.look, choices[earlier][0].design
        if not after.gist or after.gist != before.gist:
            stayed = opinion.choices and opinion.choices[0].design is source
            panels = [view for view in self.designs.views if stayed and view.is_overlay and view.is_variant_of(source)]
            added = added_texts(before, opinion.reading) if panels else []
            return reworded(opinion.reading, added, panels) + opinion.choices
        if opinion.choices and not differ_in_words(opinion.choices[0].design, source):
            tapped = fold(visit.recipe.taps[-1].label)
            restyled = [
                like
                for like in opinion.choices
                if like.design.is_variant_of(source)
                and after.markup != before.markup
                and like.text >= opinion.choices[0].text * _AS_GOOD
                and not differ_in_words(like.design, source)
                and (not like.design.trigger_labels or not tapped or tapped in like.design.trigger_labels)
            ]
            return restyled + opinion.choices
        return [like for like in opinion.likenesses if like.design is source]

    @staticmethod
    def _mark_shared_placeholders(opinions: list[Opinion]) -> None:
        headings: dict[tuple[object, ...], set[tuple[str, ...]]] = {}
        for opinion in opinions:
            headings.setdefault((opinion.body, opinion.look.skeleton), set()).add(opinion.heading)
        for opinion in opinions:
            # One dialog for all the items of a list, under each one's name, is no placeholder.
            shared = len(headings[opinion.body, opinion.look.skeleton]) > 1 and not opinion.reading.is_modal
            if shared and any(opinion.body) and opinion.choices and opinion.choices[0].body < 0.3:
                opinion.no_screen, opinion.choices = "placeholder", []


def _ranked(reading: Reading) -> list[Likeness]:
    return sorted((compare(reading, view) for view in reading.designs.views), key=lambda like: -like.score)


def _choices(reading: Reading, ranked: list[Likeness]) -> list[Likeness]:
    choices = [like for like in ranked if like.plausible]
    if not choices:
        return []
    first = choices[0]
    for like in ranked:
        lit = like.design.is_variant_of(first.design) and not like.design.is_overlay
        if (like.plausible or lit) and like.design in first.design.twins and prefers(reading, like, first):
            first = like
    return [first, *(like for like in choices if like.design.name != first.design.name)]


def _clear_leader(ranked: list[Likeness]) -> list[Likeness]:
    """A faint likeness counts if no unrelated design comes near it."""
    if not ranked or ranked[0].text < _FAINTEST or ranked[0].body < 1:
        return []
    leader = ranked[0]
    rivals = (
        like for like in ranked if like.design.name != leader.design.name and like.design not in leader.design.twins
    )
    return [leader] if all(like.text * _CLEAR_LEAD <= leader.text for like in rivals) else []


def _restore_parents(choices: dict[Visit, list[Likeness]], opinions: dict[Visit, Opinion]) -> None:
    """A screen that shows its inner tab's or overlay's content from the start is still that screen."""
    claimed = {wanted[0].design.name for wanted in choices.values() if wanted}
    for visit, wanted in choices.items():
        look = opinions[visit].look
        parents = [like for like in wanted[1:] if wanted[0].design.is_variant_of(like.design)]
        if parents and parents[0].design.name not in claimed and not look.is_modal:
            claimed.add(parents[0].design.name)
            for other in choices:
                if opinions[other].look.gist == look.gist:
                    choices[other] = [parents[0]]


def _settle_claims(
    identities: Identities, name: str, claimants: dict[Visit, Likeness], opinions: dict[Visit, Opinion]
) -> None:
    if name not in identities.best:
        clear = {visit: like for visit, like in claimants.items() if not opinions[visit].obstructed} or claimants
        top = max(like.score for like in clear.values())
        identities.best[name] = next(visit for visit, like in clear.items() if like.score >= top * _AS_GOOD)
        identities.of[identities.best[name]] = claimants[identities.best[name]]
    best = identities.best[name]
    standard = identities.of[best]
    for visit, like in claimants.items():
        as_good = like.text >= standard.text * _SAME_SCREEN and like.titled >= standard.titled
        as_good = as_good and like.score >= standard.score * _SAME_SCREEN / 2
        look, best_look = opinions[visit].look, opinions[best].look
        if as_good or look.gist == best_look.gist or _is_another_item(visit, look, best_look):
            identities.of[visit] = like


def _is_another_item(visit: Visit, look: Look, best: Look) -> bool:
    """The same page, filled with the item that was tapped."""
    tapped = fold(visit.recipe.taps[-1].label) if visit.recipe.taps else ""
    template = len(look.skeleton & best.skeleton) / (len(look.skeleton | best.skeleton) or 1)
    folder, best_folder = (page.path.partition("?")[0].rpartition("/")[0] for page in (look, best))
    same_route = look.path.partition("?")[0] == best.path.partition("?")[0] or bool(folder and folder == best_folder)
    shows_item = any(tapped in fold(text.text) for text in look.content)
    return bool(visit.recipe.taps) and same_route and template >= _SAME_TEMPLATE and shows_item
