"""Downloading an address: patient with a host that stumbles, and quick to give up on one that is gone."""

from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import InvalidHeader, MaxRetryError
from urllib3.util import Retry

from replication.engine.errors import root_cause
from replication.engine.progress import say

TIMEOUT_SECONDS = 8
LONGEST_WAIT_SECONDS = 120
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
RETRY = Retry(total=5, backoff_factor=0.5)
# A host that doesn't answer at all gets fewer attempts, since a machine may simply be offline.
MOST_TIMEOUTS = 2
MOST_REFUSALS = 4
MOST_FAILED_ADDRESSES = 2  # in a row, on one host


class FetchFailed(Exception):
    """The message is the cause."""


class Fetcher:
    """Remembers failures, so that a dead host costs its waits once and not for each file."""

    def __init__(self) -> None:
        self._causes: dict[str, str] = {}  # by address, or by host for all its addresses
        self._failures_in_a_row: Counter[str] = Counter()

    def fetch(self, address: str, destination: Path) -> None:
        host = urlsplit(address).netloc
        if cause := self._causes.get(address) or self._causes.get(host):
            raise FetchFailed(cause)
        say(f"    downloading {address.rpartition('/')[2]}")
        retry, timeouts, refusals = RETRY, 0, 0
        while True:
            try:
                _transfer(address, destination)
                self._failures_in_a_row[host] = 0
                return
            except requests.RequestException as error:
                cause, response = _describe(error), error.response
                timeouts += isinstance(root_cause(error), TimeoutError)
                refusals += _never_connected(error)
            if timeouts == MOST_TIMEOUTS or refusals == MOST_REFUSALS:
                raise self._give_up(host, f"the host can't be reached ({cause})")
            if response is not None and response.status_code not in PASSING_STATUSES:
                raise self._give_up(address, cause)
            if (wait := _wait_asked_for(response)) > LONGEST_WAIT_SECONDS:
                raise self._give_up(host, f"{cause} and asks us to wait {wait:,.0f} s")
            try:
                retry = retry.increment()
            except MaxRetryError:
                self._failures_in_a_row[host] += 1
                is_down = self._failures_in_a_row[host] == MOST_FAILED_ADDRESSES
                raise self._give_up(host if is_down else address, cause) from None
            retry.sleep(response.raw if response is not None and wait else None)

    def _give_up(self, host_or_address: str, cause: str) -> FetchFailed:
        self._causes[host_or_address] = cause
        return FetchFailed(cause)


def _transfer(address: str, destination: Path) -> None:
    """Retried as a whole, since a Retry mounted on a session doesn't cover a body that is cut off."""
    with requests.get(address, timeout=TIMEOUT_SECONDS, stream=True) as response, destination.open("wb") as file:
        response.raise_for_status()
        file.writelines(response.iter_content(2**16))


def _describe(error: requests.RequestException) -> str:
    if error.response is not None:
        return f"the host answered {error.response.status_code} {error.response.reason}"
    through = "through the proxy: " if isinstance(error, requests.exceptions.ProxyError) else ""
    return f"{through}{root_cause(error)}"


def _never_connected(error: requests.RequestException) -> bool:
    """urllib3 wraps a failure to connect in MaxRetryError. An address that is malformed is a ValueError."""
    return isinstance(error, ValueError) or any(isinstance(each, MaxRetryError) for each in error.args)


def _wait_asked_for(response: requests.Response | None) -> float:
    try:
        return 0 if response is None else RETRY.get_retry_after(response.raw) or 0
    except InvalidHeader:
        return 0
