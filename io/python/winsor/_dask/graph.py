"""The tasks of several passes over the partitions of one collection."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import getitem
from typing import Any
from uuid import uuid4

from dask.delayed import Delayed
from dask.optimization import cull
from dask.task_spec import Alias, GraphNode, Task, TaskRef

# How many results one task merges.
FAN_IN = 8
PLAN = "winsor-plan"


class Graph:
    def __init__(self, partitions: list[Any]) -> None:
        """The `partitions` are delayed, and share one graph."""
        self._tasks = dict(partitions[0].dask)
        self._needs = {key: getattr(task, "dependencies", None) for key, task in self._tasks.items()}
        self._users = Counter(key for needs in self._needs.values() for key in needs or ())
        self._users.update(own.key for own in partitions)
        self._partitions = [self._repeated(own.key) or TaskRef(own.key) for own in partitions]

    def _repeated(self, key: Any) -> GraphNode | None:
        """The work that only `key` needs as one task, which each pass does anew.

        Were they to share its result, Dask would have to hold every partition from the first pass to the
        last. It still does so after work that partitions share, since a shuffle cannot be run twice.
        """
        task = self._tasks.get(key)
        if not isinstance(task, Task | Alias) or self._users[key] > 1:
            return None
        parts = {own: self._repeated(own) for own in task.dependencies}
        if any(part is None and self._needs.get(own) and PLAN not in str(own) for own, part in parts.items()):
            return None
        return task.substitute({own: part for own, part in parts.items() if part is not None})

    def add(self, name: str, function: Callable[..., Any], *arguments: Any) -> TaskRef:
        return self._add(_unique(name), function, *arguments)

    def each(self, name: str, function: Callable[..., Any], *arguments: Any) -> list[TaskRef]:
        """A task for each partition, which is the first argument."""
        return self.mapped(name, self._partitions, function, *arguments)

    def mapped(
        self, name: str, results: Sequence[TaskRef | GraphNode], function: Callable[..., Any], *arguments: Any
    ) -> list[TaskRef]:
        """A task for each of the `results`, which is the first argument."""
        name = _unique(name)
        return [self._add((name, at), function, own, *arguments) for at, own in enumerate(results)]

    def split(self, results: list[TaskRef], count: int) -> list[list[TaskRef]]:
        """For each place in `results` that are lists of this `count`, the items there."""
        # By this name, Dask knows to run a task where its list lies, and not to move that.
        return [self.mapped("split-stage", results, getitem, place) for place in range(count)]

    def merged(self, results: list[TaskRef], merge: Callable[..., Any], *arguments: Any) -> list[TaskRef]:
        """Merges neighbours, which come as the last arguments."""
        name, starts = _unique("winsor-merge"), enumerate(range(0, len(results), FAN_IN))
        return [
            self._add((name, at), merge, *arguments, *results[start : start + FAN_IN]) for at, start in starts
        ]

    def tree(self, results: list[TaskRef], merge: Callable[..., Any], *arguments: Any) -> TaskRef:
        """Merges them until one is left."""
        while len(results) > 1:
            results = self.merged(results, merge, *arguments)
        return results[0]

    def delayed(self, result: TaskRef) -> Any:
        return Delayed(result.key, self.tasks_for([result]))

    def tasks_for(self, results: list[TaskRef]) -> Any:
        return cull(self._tasks, [own.key for own in results])[0]

    def _add(self, key: Any, function: Callable[..., Any], *arguments: Any) -> TaskRef:
        self._tasks[key] = Task(key, function, *arguments)
        return TaskRef(key)


def _unique(name: str) -> str:
    return f"{name}-{uuid4().hex}"
