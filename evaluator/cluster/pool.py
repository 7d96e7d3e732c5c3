"""One warm worker on each node, and handing out work so that a lost worker loses none."""

import asyncio
import logging
import os
from dataclasses import dataclass
from typing import Any, Self

from screenproof.errors import HarnessError, InputError, ScreenproofError
from screenproof.machine.cores import default_workers
from screenproof.provenance import code_fingerprint

_TRIES = 3
_START_SECONDS = 180


def code_version() -> list[str]:
    return [code_fingerprint(package) for package in ("screenproof", "testgen", "evaluator")]


class Worker:
    """The base of what runs on a node. It has the node to itself."""

    async def code_version(self) -> list[str]:
        return code_version()

    async def close(self) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class _Node:
    id: str
    name: str
    lanes: int
    actor: Any = None
    busy: int = 0
    restarts: int = 0


class Pool:
    """`async with Pool(address, worker_class, *its_arguments)`, then `call` from as many tasks as you like."""

    def __init__(self, address: str, worker: type[Worker], *arguments: object, lanes: int | None = None) -> None:
        self._address, self._worker, self._arguments, self._lanes = address, worker, arguments, lanes
        self._nodes: list[_Node] = []
        self._changed = asyncio.Condition()

    @property
    def lanes(self) -> int:
        return sum(node.lanes for node in self._nodes)

    async def __aenter__(self) -> Self:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        try:
            import ray
        except ImportError as error:
            raise InputError("--ray needs Ray: install Screenproof with its [ray] extra.") from error
        self._ray: Any = ray
        self._connected_here = not ray.is_initialized()
        try:
            if self._connected_here:
                ray.init(self._address, logging_level=logging.ERROR, log_to_driver=False, namespace="screenproof")
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise HarnessError(f"No Ray cluster answers at {self._address}: {error}") from error
        self._nodes = [
            _Node(node["NodeID"], node["NodeName"], self._lanes or default_workers(int(cores)))
            for node in self._live_nodes()
            if (cores := node["Resources"].get("CPU"))
        ]
        try:
            if not self._nodes:
                raise HarnessError(f"The Ray cluster at {self._address} has no node with processors.")
            await asyncio.gather(*map(self._start, self._nodes))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        closing = [asyncio.ensure_future(node.actor.close.remote()) for node in self._nodes if node.actor]
        await asyncio.gather(*(asyncio.wait_for(task, 10) for task in closing), return_exceptions=True)
        self._nodes = []
        if self._connected_here:
            self._ray.shutdown()

    async def call(self, method: str, *arguments: object) -> Any:
        """Run a worker's method on the least busy node, and on another if that one is lost."""
        for _ in range(_TRIES):
            node = await self._take_lane()
            actor = node.actor
            try:
                return await getattr(actor, method).remote(*arguments)
            except self._ray.exceptions.RayTaskError as error:
                raise error.cause if isinstance(error.cause, ScreenproofError) else error from None
            except self._ray.exceptions.RayError:
                await self._replace(node, actor)
            finally:
                async with self._changed:
                    node.busy -= 1
                    self._changed.notify_all()
        raise HarnessError(f"The worker was lost on each of {_TRIES} tries.")

    async def _take_lane(self) -> _Node:
        async with self._changed:
            await self._changed.wait_for(lambda: not self._nodes or any(node.busy < node.lanes for node in self._nodes))
            if not self._nodes:
                raise HarnessError("The Ray cluster has no node with processors left.")
            node = min(self._nodes, key=lambda node: node.busy / node.lanes)
            node.busy += 1
            return node

    async def _replace(self, node: _Node, lost: Any) -> None:
        if node.actor is not lost or node not in self._nodes:
            return
        self._ray.kill(lost)
        node.restarts += 1
        if node.restarts < _TRIES and node.id in {live["NodeID"] for live in self._live_nodes()}:
            self._create(node)
        else:
            self._nodes.remove(node)

    def _live_nodes(self) -> list[dict[str, Any]]:
        return [node for node in self._ray.nodes() if node["Alive"]]

    def _create(self, node: _Node) -> None:
        placed = self._ray.remote(self._worker).options(num_cpus=0, label_selector={"ray.io/node-id": node.id})
        node.actor = placed.remote(*self._arguments)

    async def _start(self, node: _Node) -> None:
        self._create(node)
        try:
            theirs = await asyncio.wait_for(node.actor.code_version.remote(), _START_SECONDS)
        except (self._ray.exceptions.RayError, TimeoutError) as error:
            cause = str(error).strip().splitlines()[-1:] or ["it did not answer"]
            raise HarnessError(f"Screenproof did not start on the node {node.name}: {cause[0]}") from error
        if theirs != code_version():
            raise HarnessError(f"The node {node.name} has another version of Screenproof. Install this one there.")
