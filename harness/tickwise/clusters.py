"""Dask clusters. Dask is optional, and importing it takes most of a second."""

import site
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tickwise.errors import TickwiseError

if TYPE_CHECKING:
    from distributed import Client

_CONNECT_SECONDS = 10


@contextmanager
def connect(address: str) -> Iterator["Client"]:
    try:
        from distributed import Client

        client = Client(address, timeout=_CONNECT_SECONDS)
    except ModuleNotFoundError as error:
        raise TickwiseError(
            "--scheduler needs Dask; get it with `pip install distributed`"
        ) from error
    except (OSError, ValueError) as error:
        raise TickwiseError(f"cannot reach the scheduler {address}: {error}") from error
    with client:
        yield client


def threads_by_worker(client: "Client") -> dict[str, int]:
    with suppress(TimeoutError):  # one may be starting, or starting again
        client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
    threads: dict[str, int] = client.nthreads()
    if not threads:
        raise TickwiseError("the cluster has no workers")
    return threads


@contextmanager
def executor(address: str) -> Iterator[Executor]:
    """Calls this package's functions on the workers, which need it at the same path."""
    folder = Path(__file__).parents[1]
    with connect(address) as client:
        workers = list(threads_by_worker(client))
        try:
            client.run(site.addsitedir, str(folder), workers=workers)
            client.run(lambda: bool(import_module("tickwise")), workers=workers)
        except ImportError as error:
            raise TickwiseError(f"a worker cannot load tickwise from {folder}: {error}") from error
        yield client.get_executor(workers=workers, pure=False)
