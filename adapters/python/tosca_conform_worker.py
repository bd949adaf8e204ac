"""Serves a Python TOSCA processor over the adapter protocol: `python tosca_conform_worker.py FILE`.

FILE imports this module and sets PROCESSOR to a `Processor`. It is loaded once stdin and stdout have been put out of its
reach, so nothing that a processor prints or reads disturbs the protocol. Only the standard library is needed.
"""

from __future__ import annotations

import base64
import datetime
import gc
import json
import math
import os
import runpy
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Case:
    """One request. `scratch` is an empty directory that is removed afterwards."""

    spec: str
    file: Path
    inputs: Json
    validate_only: bool
    scratch: Path


@dataclass(frozen=True)
class Accepted:
    """What a valid file evaluates to, as plain Python values. `nodes` have the keys of the protocol's graph nodes."""

    outputs: Mapping[str, object] = field(default_factory=dict)
    nodes: Sequence[Json] = ()


class Rejected(Exception):
    """The processor found the file invalid, for these reasons."""


class Unsupported(Exception):
    """The processor declines the file without judging it."""


@dataclass(frozen=True)
class Processor:
    """`process` returns for a valid file and raises for any other.

    `Rejected`, and an exception that `is_rejection` recognises, are rejections. Every other exception is a crash.
    With `fork`, each case runs in a child process; turn it off only for a processor that keeps no state.
    """

    name: str
    version: str
    specs: Sequence[str]
    features: Sequence[str]
    process: Callable[[Case], Accepted]
    is_rejection: Callable[[Exception], bool] = lambda _: False
    fork: bool = True


def encode(value: object) -> object:
    """Gives a Python value the protocol's form."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return int(value) if -(2**63) <= value < 2**63 else {"$integer": str(int(value))}
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {"$float": str(float(value))}
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, datetime.datetime) and value.tzinfo is None:
        return value.isoformat() + "Z"  # YAML loaders leave the zone off a time in UTC.
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Mapping):
        plain_keys = all(isinstance(key, str) and "\0" not in key for key in value)
        if plain_keys and not (len(value) == 1 and next(iter(value)).startswith("$")):
            return {key: encode(entry) for key, entry in value.items()}
        return {"$map": [[encode(key), encode(entry)] for key, entry in value.items()]}
    if isinstance(value, Sequence):
        return [encode(entry) for entry in value]
    raise TypeError(f"the adapter cannot translate a value of type {type(value).__name__}")


def decode(value: Any) -> Any:
    """Gives a value in the protocol's form as plain Python."""
    match value:
        case {"$float": text} if len(value) == 1:
            return float(text)
        case {"$integer": text} if len(value) == 1:
            return int(text)
        case {"$map": pairs} if len(value) == 1:
            return {decode(key): decode(entry) for key, entry in pairs}
        case dict():
            return {key: decode(entry) for key, entry in value.items()}
        case list():
            return [decode(entry) for entry in value]
    return value


def _encode_named(values: Mapping[str, object]) -> Json:
    """Names are not values: a lone one that starts with `$` takes no tagged form."""
    return {str(name): encode(value) for name, value in values.items()}


def _encode_entity(entity: Json) -> Json:
    """Encodes the values in a node or a relationship."""
    encoded = {**entity, "properties": _encode_named(entity.get("properties", {}))}
    if "capabilities" in entity:
        encoded["capabilities"] = {name: _encode_named(values) for name, values in entity["capabilities"].items()}
    if "relationships" in entity:
        encoded["relationships"] = [_encode_entity(relationship) for relationship in entity["relationships"]]
    return encoded


def _reply(result: str, *messages: object) -> Json:
    printable = (str(message).strip().encode(errors="backslashreplace").decode() for message in messages)
    return {"result": result, "diagnostics": [{"message": message} for message in printable]}


class _Offline:
    """Stops a processor from using the network during a case that forbids it, and remembers that it tried."""

    class Stop(BaseException):
        """Not an Exception, which processors catch in order to retry."""

    def __init__(self) -> None:
        self.active = self.tried = self._hooked = False

    def begin(self, active: bool) -> None:
        self.active, self.tried = active, False
        if active and not self._hooked:
            sys.addaudithook(self._audit)
            self._hooked = True

    def _audit(self, event: str, _arguments: tuple[object, ...]) -> None:
        if self.active and event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
            self.tried = True
            raise self.Stop


_offline = _Offline()


def _ask(processor: Processor, case: Case, want: Sequence[str]) -> Json:
    try:
        accepted = processor.process(case)
    except Rejected as rejection:
        return _reply("rejected", *rejection.args)
    except Unsupported as refusal:
        return _reply("unsupported", refusal)
    except Exception as error:
        if not processor.is_rejection(error):
            raise
        return _reply("rejected", f"{type(error).__name__}: {error}")
    reply: Json = {"result": "accepted"}
    if "outputs" in want:
        reply["outputs"] = _encode_named(accepted.outputs)
    if "graph" in want:
        reply["graph"] = {"nodes": [_encode_entity(node) for node in accepted.nodes]}
    return reply


def _answer(processor: Processor, request: Json, scratch: Path) -> str:
    _offline.begin(request.get("offline", False))
    try:
        file = Path(request["root"], request["entry"]).absolute()
        file.stat()  # Some processors report a missing file as an invalid one.
        inputs = {name: decode(value) for name, value in request.get("inputs", {}).items()}
        case = Case(request["spec"], file, inputs, request.get("validate_only", False), scratch)
        reply = _ask(processor, case, request.get("want", ()))
    except (Exception, SystemExit, _Offline.Stop) as error:  # noqa: BLE001  (whatever it is, it costs one case)
        reply = _reply("crashed", f"{type(error).__name__}: {error}", traceback.format_exc(limit=-4))
    if _offline.tried:
        reply = _reply("unsupported", "the file needs the network")
    return json.dumps({"id": request["id"], **reply})


def _answer_in_child(processor: Processor, request: Json, scratch: Path) -> str:
    # A file, not a pipe: a process that the processor leaves behind could hold a pipe open for ever.
    with tempfile.TemporaryFile("w+") as reply:
        child = os.fork()
        if child == 0:
            try:
                gc.set_threshold(100_000)  # Most cases end before a collection would pay.
                tempfile.tempdir = str(scratch)
                reply.write(_answer(processor, request, scratch))
                reply.flush()
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        reply.seek(0)
        if status == 0 and (text := reply.read()):
            return text
    cause = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
    return json.dumps({"id": request["id"], **_reply("crashed", f"the processor {cause}")})


def _respond(processor: Processor, request: Json) -> str:
    if request["op"] == "hello":
        declared = {key: getattr(processor, key) for key in ("name", "version", "specs", "features")}
        return json.dumps({"protocol": 1, **declared})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return (_answer_in_child if processor.fork else _answer)(processor, request, Path(scratch))


def serve(file: str) -> None:
    """Answers requests with the PROCESSOR that `file` defines, until stdin closes."""
    with open(os.dup(0), encoding="utf-8") as requests, open(os.dup(1), "w", encoding="utf-8") as replies:
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        processor = runpy.run_path(file)["PROCESSOR"]
        gc.freeze()  # A collection would otherwise walk, and in a child copy, everything that was imported.
        for line in requests:
            print(_respond(processor, json.loads(line)), file=replies, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # FILE must see these classes, not those of a second import.
    sys.modules["tosca_conform_worker"] = sys.modules[__name__]
    serve(sys.argv[1])
