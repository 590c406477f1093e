import pytest

import setterkit
from tests.helpers import fixture
from tests.tasks.samples import TWO_WAYS, UNIQUE, Fatal

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")

LOOPBACK = "127.0.0.1"


def test_check_many_on_a_local_cluster_that_loses_its_worker():
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=1,
            host=LOOPBACK,
            dashboard_address=None,
            # Even with no dashboard, each part serves status pages.
            scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
            worker_dashboard_address=None,
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        executor = client.get_executor()
        sources = [UNIQUE, fixture("five-on-a-side"), "nonsense", TWO_WAYS, UNIQUE]
        found = list(setterkit.check_many(sources, executor=executor))
        assert [one.verdict for one in found] == ["valid", "valid", "error", "invalid", "valid"]
        assert found[1].report == setterkit.check(sources[1])

        lost, after = setterkit.check_many([Fatal(), TWO_WAYS], executor=executor)
        assert (lost.verdict, after.verdict) == ("undecided", "invalid")
        assert "KilledWorker" in lost.reason
