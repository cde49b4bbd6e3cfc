"""Each kind of call as a graph of tasks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any

import dask
import dask.array as da
import numpy as np
from dask.task_spec import Alias, TaskRef

from .. import _native
from .._containers.base import Reduction
from .._containers.units import type_of_results
from .._rows import Default, Rows, axes
from .._warnings import silenced, warn_again
from .._windows import Window
from . import Job, clamping, passes
from .blocks import along_blocks
from .graph import FAN_IN, PLAN, Graph
from .known import Known
from .parts import Layout, example_of, in_parts, is_array

# Rows of an array up to this long are each brought into one block, which is quicker than passes.
_LONGEST_IN_A_BLOCK = 2**20
# Each level of the tree that deals the groups costs the scheduler a further task for each partition.
_MOST_SHARDS = FAN_IN**2
# Dealing sends summaries between workers, which does not pay for fewer than so many to a shard.
_LEAST_FOR_A_SHARD = 2


def reduced(a: Any, by: Any, job: Job, reduction: Reduction, needs_labels: bool, lazily: bool) -> Any:
    _check(a, by, job)
    call = partial(job.call, by=None, known=None)
    if not needs_labels and (rows := _short_rows(a, by, job)) is not None:
        if is_array(a):
            lazy = along_blocks(call, a, rows.along, _type_of(a, reduction), reduction)
            return lazy if lazily else lazy.compute()
        return a.map_partitions(call, meta=call(a._meta)) if lazily else _across_columns(a, call, reduction)
    parts, layout = in_parts(a, by, job.axis)
    tasks = _Passes(parts, layout, job)
    end = tasks.ended("winsor-result", passes.result_of if lazily else passes.outcome_of)
    lazy = tasks.graph.delayed(end)
    if not lazily:
        result, warnings = lazy.compute()
        warn_again(warnings)
        return result
    if not is_array(a) and not reduction.is_exact:
        from .frames import of_result

        with silenced():
            example = job.call(layout.example.samples, by=layout.grouping(layout.example), known=None)
        return of_result(lazy, example, by is not None)
    if by is not None or not is_array(a):
        return lazy
    rows = Rows(a.shape, None if isinstance(job.axis, Default) else job.axis)
    kept = [1 if own in rows.along else a.shape[own] for own in range(a.ndim)]
    shape = (*reduction.q_shape, *(kept if reduction.keepdims else rows.outer_shape))
    return da.from_delayed(lazy, shape, _type_of(a, reduction))


def _type_of(a: Any, reduction: Reduction) -> np.dtype[Any]:
    return np.dtype(object) if reduction.is_exact else type_of_results(a.dtype, reduction.measure)


def _across_columns(a: Any, call: Callable[[Any], Any], reduction: Reduction) -> Any:
    """The results for the rows of a frame, which come after any probabilities."""
    import pandas as pd

    parts = dask.compute(*map(dask.delayed(call), a.to_delayed()))
    join = np.concatenate if isinstance(parts[0], np.ndarray) else pd.concat
    return join(parts, axis=len(reduction.q_shape))


def winsorized(a: Any, by: Any, job: Job, needs_labels: bool, needs_passes: bool) -> Any:
    _check(a, by, job)
    if not needs_labels and (rows := _short_rows(a, by, job)) is not None:
        call = partial(job.call, by=None, known=None)
        if is_array(a):
            return _chunked_like(along_blocks(call, a, rows.along, a.dtype, None), a)
        return a.map_partitions(call, meta=a._meta)
    parts, layout = in_parts(a, by, job.axis)
    work, plan = passes.Work(job, layout, b""), None
    if needs_passes:
        before = _Passes(parts, layout, job)
        graph, work, plan = before.graph, before.work, before.ended(PLAN, clamping.plan_of)
    if not is_array(a):
        from .frames import clamped

        return clamped(parts, partial(clamping.clamp, work=work), plan and graph.delayed(plan))
    graph = _graph(parts) if plan is None else graph
    results = graph.each("winsor-clamp", clamping.clamp, plan, work)
    name = f"{results[0].key[0]}-blocks"
    places = zip(((name, *index) for index in np.ndindex(parts.numblocks)), results, strict=True)
    tasks = graph.tasks_for(results) | {place: Alias(place, own.key) for place, own in places}
    return _chunked_like(da.Array(tasks, name, parts.chunks, meta=a._meta), a)


def rolled(a: Any, call: Callable[[Any], Any], window: Window, axis: int | None) -> Any:
    """Each block of an array borrows from its neighbours the values that its windows reach."""
    with silenced():
        example = call(example_of(a))
    reach = (window.size // 2,) * 2 if window.center else (window.size - 1, 0)
    along = axes(axis or 0, a.ndim)
    if a.shape[along[0]] <= max(_LONGEST_IN_A_BLOCK, window.size):
        return _chunked_like(along_blocks(call, a, along, example.dtype, None), a)
    return a.map_overlap(call, {along[0]: reach}, "none", meta=a._meta.astype(example.dtype))


def _chunked_like(result: Any, a: Any) -> Any:
    return result if np.isnan(a.size) else result.rechunk(a.chunks)


def known_of(a: Any, job: Job) -> tuple[Any, Known]:
    """Its first row, and what is known of it all once the call has its result."""
    tasks = _Passes(*in_parts(a, None, job.axis), job)
    firsts, shard = dask.compute(*map(tasks.graph.delayed, [tasks.firsts, *tasks.shards]))
    return firsts.samples, Known(shard.rows)


def merged(a: Any, count: Callable[[Any], Any], merge: Callable[[Any], Any]) -> Any:
    """Merges what `count` makes of each partition."""
    graph = _graph(a)
    total = graph.tree(graph.each("winsor-count", count), lambda *parts: merge(parts))
    return graph.delayed(total).compute()


def _check(a: Any, by: Any, job: Job) -> None:
    """Refuses a wrong type now, and not on a worker. Other refusals may be due to the example."""
    example = example_of(a)
    names = (
        by if isinstance(by, str) or isinstance(by, list) and all(type(own) is str for own in by) else None
    )
    if by is None or names is not None and not is_array(a):
        with silenced(), suppress(ValueError):
            job.call(example, by=names, known=None)


def _short_rows(a: Any, by: Any, job: Job) -> Rows | None:
    """The rows of the call, if each can be taken whole by one task."""
    if by is not None or isinstance(job.axis, Default | None):
        return None
    rows = Rows(a.shape if is_array(a) else (0,) * a.ndim, job.axis)
    if not is_array(a):
        return rows if rows.kept == [0] else None
    is_whole = all(a.numblocks[axis] == 1 for axis in rows.along)
    return rows if rows.kept and (is_whole or rows.length <= _LONGEST_IN_A_BLOCK) else None


def _graph(parts: Any) -> Graph:
    # Otherwise Dask would join files of which it reads only some columns, and take more memory.
    with dask.config.set({"optimization.tune.active": False}):
        delayed = parts.to_delayed()
    return Graph(delayed.ravel().tolist() if is_array(parts) else delayed)


class _Passes:
    """The tasks of all the passes that a job takes."""

    def __init__(self, parts: Any, layout: Layout, job: Job) -> None:
        self.graph = graph = _graph(parts)
        self.shards: list[TaskRef] = []
        for step in _native.passes(job.question, job.only_limits, parts.npartitions):
            plan = graph.add(PLAN, passes.plan_of, self.firsts, *self._findings()) if self.shards else None
            self.work = work = passes.Work(job, layout, step, is_first=plan is None)
            summaries = graph.each("winsor-summarize", passes.summarize, work, plan)
            if layout.by is None:
                summaries = [graph.tree(summaries, passes.merge, work)]
            elif len(summaries) > 1:
                summaries = graph.merged(summaries, passes.merge, work)
            if work.is_first:
                firsts = graph.mapped("winsor-firsts", summaries, attrgetter("firsts"))
                self.firsts: TaskRef = graph.tree(firsts, passes.joined_firsts, layout)
            self._learn(self._in_shards(summaries))

    def _in_shards(self, summaries: list[TaskRef]) -> list[TaskRef]:
        """At each level of the tree, a task merges more partitions but fewer groups."""
        graph, shards = self.graph, [summaries]
        while (count := min(len(shards[0]) // _LEAST_FOR_A_SHARD, FAN_IN, _MOST_SHARDS // len(shards))) > 1:
            how = passes.deal, count, self.work.layout, self.firsts
            dealt = [graph.split(graph.mapped("winsor-deal", own, *how), count) for own in shards]
            shards = [graph.merged(own[at], passes.merge, self.work) for at in range(count) for own in dealt]
        return [graph.tree(own, passes.merge, self.work) for own in shards]

    def _learn(self, summaries: list[TaskRef]) -> None:
        earlier, count = self.shards or [None] * len(summaries), len(summaries)
        self.shards = [
            self.graph.add("winsor-learn", passes.learn, self.work, self.firsts, slice(at, None, count), *own)
            for at, own in enumerate(zip(earlier, summaries, strict=True))
        ]

    def _findings(self) -> list[TaskRef]:
        return self.graph.mapped("winsor-findings", self.shards, attrgetter("findings"))

    def ended(self, name: str, end: Callable[..., Any]) -> TaskRef:
        """A task that takes the work of the last pass, the first rows, and the findings of each shard."""
        return self.graph.add(name, end, self.work, self.firsts, *self._findings())
