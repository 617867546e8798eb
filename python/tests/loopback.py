"""A Ray cluster that stays on this computer, for the tests and the benchmark."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

SETTINGS = {
    # Otherwise Ray swaps 127.0.0.1 for the address of its route to the internet, and listens on that.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    # With reports off Ray still sends one, to say so. No client opens a URL of this scheme.
    "RAY_USAGE_STATS_REPORT_URL": "nowhere:",
}
NODE: dict[str, Any] = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}}
# A node that has died is given up in about a second.
HEALTH = {"health_check_period_ms": 300, "health_check_failure_threshold": 3}


@contextmanager
def two_nodes() -> Iterator[tuple[Any, Any]]:
    """Joins a new cluster of two nodes with a CPU each, and gives it with the node that is not its head."""
    if "ray" in sys.modules:
        raise RuntimeError("Ray reads its settings when it is imported, so that must not come first")
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SETTINGS, HOME=home, RAY_TMPDIR=home):
        # Unless this file names the provider, Ray asks the clouds' metadata services which one it is on.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        import ray
        from ray.cluster_utils import Cluster

        cluster: Any = Cluster()
        try:
            cluster.add_node(**NODE, include_dashboard=False, no_monitor=True, _system_config=HEALTH)
            second = cluster.add_node(**NODE)
            ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
            yield cluster, second
        finally:
            ray.shutdown()
            cluster.shutdown()
