"""List-wise judging of one design screen, with the reference hidden among the candidates."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import ascii_uppercase

from pydantic import BaseModel, Field, JsonValue, create_model, field_validator

from screenproof.errors import HarnessError
from screenproof.files import digest, read_text
from screenproof.llm.calls import Call
from screenproof.llm.client import ModelClient, NoUsableReply
from screenproof.llm.messages import Part
from testgen.judging.borda import Odds, odds_from_rankings
from testgen.judging.formats import ANCHOR, Confidence, Round
from testgen.judging.reliability import agreement
from testgen.judging.schedule import PlannedRound, plan_rounds

_PROMPT = Path(__file__).with_name("prompts") / "listwise.txt"


class Ranking(BaseModel):
    rationale: str
    ranking: list[str]
    confidence: Confidence

    @field_validator("ranking")
    @classmethod
    def _bare_labels(cls, labels: list[str]) -> list[str]:
        return [label.upper().removeprefix("CANDIDATE").strip() for label in labels]

    @field_validator("confidence", mode="before")
    @classmethod
    def _any_case(cls, confidence: object) -> object:
        return confidence.lower() if isinstance(confidence, str) else confidence


@cache
def _schema(count: int) -> type[Ranking]:
    """Names the labels, for servers that hold a model to the schema while it writes."""
    labels: JsonValue = {"type": "string", "enum": list(ascii_uppercase[:count])}
    ranking = Field(json_schema_extra={"items": labels, "minItems": count, "maxItems": count})
    return create_model("Ranking", __base__=Ranking, ranking=(list[str], ranking))


@dataclass
class Contest:
    """What the judge made of one screen. Images go by their digests."""

    images: dict[str, str] = field(default_factory=dict)
    """The image of each run that could be placed."""
    odds: Odds = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    kendall_tau: float | None = None
    calls: list[Call] = field(default_factory=list)


async def rank_screen(client: ModelClient, reference: bytes, pictures: Mapping[str, bytes]) -> Contest:
    """Rank each run's picture. No name reaches the request, not even through the order."""
    return await _Sitting(client, reference, pictures).judge()


class _Sitting:
    def __init__(self, client: ModelClient, reference: bytes, pictures: Mapping[str, bytes]) -> None:
        self._client = client
        self._anchor = digest(reference)
        self._image_of = {run: digest(picture) for run, picture in pictures.items()}
        self._pictures = {self._anchor: reference} | {self._image_of[run]: pictures[run] for run in pictures}
        self._candidates = sorted(self._pictures.keys() - {self._anchor})
        self._calls: list[Call] = []

    async def judge(self) -> Contest:
        plan = plan_rounds(len(self._candidates), seed=self._anchor)
        played = await asyncio.gather(*(self._play(planned, number) for number, planned in enumerate(plan)))
        rankings = [ranking for _, ranking in played if ranking]
        # A lone candidate needs no judge, and a copy of the reference beats everything else.
        placed = {image for ranking in rankings for image in ranking} if plan else set(self._candidates)
        odds = odds_from_rankings(rankings)
        for image in placed:
            odds[self._anchor, image], odds[image, self._anchor] = 1.0, 0.0
        if placed or not plan:
            placed.add(self._anchor)
        return Contest(
            images={run: image for run, image in self._image_of.items() if image in placed},
            odds=odds,
            rounds=[one for rounds, _ in played for one in rounds],
            kendall_tau=agreement(rankings),
            calls=self._calls,
        )

    async def _play(self, planned: PlannedRound, number: int) -> tuple[list[Round], list[str]]:
        """The round and its replacements, and the candidates best first if one of them was valid."""
        rounds = []
        for attempt, place in enumerate(planned.anchor_places):
            images = [self._candidates[index] for index in planned.order]
            images.insert(place, self._anchor)
            shown = dict(zip(ascii_uppercase, images, strict=False))
            one = Round(shown={label: self._owners(image) for label, image in shown.items()}, replacement=attempt > 0)
            rounds.append(one)
            try:
                reply = await self._ask(shown, variant=f"{number}.{attempt}")
            except HarnessError as error:
                self._calls += error.calls if isinstance(error, NoUsableReply) else []
                one.error = str(error)
                break
            one.ranking, one.confidence, one.rationale = reply.ranking, reply.confidence, reply.rationale
            one.valid = shown[reply.ranking[0]] == self._anchor
            if one.valid:
                return rounds, [shown[label] for label in reply.ranking[1:]]
        return rounds, []

    async def _ask(self, shown: Mapping[str, str], variant: str) -> Ranking:
        parts: list[Part] = ["Reference:", self._pictures[self._anchor]]
        for label, image in shown.items():
            parts += [f"Candidate {label}:", self._pictures[image]]
        parts.append(read_text(_PROMPT).format(labels=", ".join(shown)))
        answer = await self._client.ask(
            parts, _schema(len(shown)), check=lambda reply: _objection(reply.ranking, list(shown)), variant=variant
        )
        self._calls += answer.calls
        return answer.value

    def _owners(self, image: str) -> list[str]:
        runs = sorted(run for run, own in self._image_of.items() if own == image)
        return [ANCHOR, *runs] if image == self._anchor else runs


def _objection(ranking: Sequence[str], labels: list[str]) -> str | None:
    if sorted(ranking) == labels:
        return None
    missing = [label for label in labels if label not in ranking]
    lack = f"; it lacks {', '.join(missing)}" if missing else ""
    return f"the ranking must hold each of {', '.join(labels)} exactly once and nothing else{lack}"
