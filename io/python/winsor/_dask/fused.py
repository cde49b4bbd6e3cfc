"""Work on each partition of a frame that starts only when its other arguments are ready."""

from typing import Any

from dask.dataframe.api import new_collection
from dask.dataframe.dask_expr._expr import MapPartitions
from dask.task_spec import Alias


class _FusedMap(MapPartitions):  # type: ignore[misc]
    """One task reads a partition and works on it.

    compute() fuses no tasks by itself. Workers that wait for the limits would then fill their memory with
    the partitions that are to be clamped. A graph of our own would not do: Dask could not see that its
    rows are those of the frame, and would match them by their labels.
    """

    def _layer(self) -> Any:
        fused = MapPartitions(*self.operands).fuse()
        keys = zip(self.__dask_keys__(), fused.__dask_keys__(), strict=True)
        return fused.__dask_graph__() | {key: Alias(key, own) for key, own in keys}

    def _simplify_up(self, parent: Any, dependents: Any) -> Any:
        """Whatever else uses the frame must get the same reading: another might order its rows differently."""
        own = {step._name for step in self.walk()}
        users = (user() for name in own - {self._name} for user in dependents[name])
        if any(user is not None and user._name not in own for user in users):
            return parent.substitute(self, MapPartitions(*self.operands))
        return None


def fused(mapped: Any) -> Any:
    """For a result of map_partitions."""
    return new_collection(_FusedMap(*mapped.expr.operands))
