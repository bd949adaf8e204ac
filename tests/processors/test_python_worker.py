"""Tests the module that the Python workers share, by speaking the protocol to it."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
COMMAND = [sys.executable, "-B", HERE / "../../adapters/python/tosca_conform_worker.py", HERE / "fakes/worker.py"]


def exchange(requests: list[dict[str, Any]]) -> list[Any]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(list(map(str, COMMAND)), input=lines, capture_output=True, text=True, check=True, timeout=60)
    return [json.loads(line) for line in done.stdout.splitlines()]


def ask(*expressions: str, **fields: Any) -> list[Any]:
    """The replies of one worker to a case for each expression."""
    with tempfile.TemporaryDirectory() as root:
        common = {"op": "process", "spec": "tosca-2.0", "root": root, "want": ["outputs"]}
        for number, expression in enumerate(expressions):
            Path(root, str(number)).write_text(expression)
        return exchange(
            [{**common, "id": number, "entry": str(number), **fields} for number in range(len(expressions))]
        )


def values(*expressions: str, **fields: Any) -> list[Any]:
    return [reply["outputs"]["value"] for reply in ask(*expressions, **fields)]


class WorkerTest(unittest.TestCase):
    def test_hello_is_all_that_reaches_stdout(self) -> None:
        hello = {"protocol": 1, "name": "fake", "version": "1.0", "specs": ["tosca-2.0"], "features": ["outputs"]}
        self.assertEqual(exchange([{"op": "hello", "protocol": 1}]), [hello])

    def test_only_a_rejection_is_rejected_and_each_fault_costs_one_case(self) -> None:
        rows = {
            "throw(Rejected('invalid \\ud800'))": "rejected",
            "(": "rejected",
            "throw(Unsupported('not here'))": "unsupported",
            "{}['key']": "crashed",
            "__import__('sys').exit(1)": "crashed",
            "__import__('os')._exit(0)": "crashed",
            "__import__('os').kill(__import__('os').getpid(), 9)": "crashed",
            "input()": "crashed",
            "object()": "crashed",
            "1": "accepted",
        }
        self.assertEqual([(reply["id"], reply["result"]) for reply in ask(*rows)], list(enumerate(rows.values())))

    def test_a_missing_file_is_a_crash(self) -> None:
        self.assertEqual(ask("1", entry="missing")[0]["result"], "crashed")

    def test_nothing_passes_from_one_case_to_the_next(self) -> None:
        self.assertEqual(values("seen", "seen"), [["0"], ["1"]])
        (leftover,) = values("__import__('tempfile').mkdtemp()")
        self.assertFalse(Path(leftover).exists())

    def test_values_take_the_protocols_form(self) -> None:
        rows = {
            "(None, True, 1, 'a')": [None, True, 1, "a"],
            "[float('nan'), -float('inf')]": [{"$float": "nan"}, {"$float": "-inf"}],
            "[2**63 - 1, 2**63]": [2**63 - 1, {"$integer": "9223372036854775808"}],
            "{1: b'hi'}": {"$map": [[1, "aGk="]]},
            "{'$a': 1}": {"$map": [["$a", 1]]},
            "{'$a': 1, 'b': 2}": {"$a": 1, "b": 2},
            "__import__('datetime').datetime(2001, 2, 3, 4, 5, 6)": "2001-02-03T04:05:06Z",
            "__import__('datetime').date(2001, 2, 3)": "2001-02-03",
        }
        self.assertEqual(values(*rows), list(rows.values()))
        self.assertIsInstance(values("1.0")[0], float)

    def test_tagged_inputs_are_decoded(self) -> None:
        inputs = {"$a": [{"$map": [[1, {"$float": "inf"}]]}, {"$integer": "18446744073709551616"}]}
        self.assertEqual(values("repr(case.inputs)", inputs=inputs), ["{'$a': [{1: inf}, 18446744073709551616]}"])

    def test_only_what_is_wanted_is_reported(self) -> None:
        self.assertEqual(ask("object()", want=[]), [{"id": 0, "result": "accepted"}])
        node = {"template": "node", "properties": {}, "relationships": [{"properties": {"$value": "aGk="}}]}
        self.assertEqual(ask("b'hi'", want=["graph"]), [{"id": 0, "result": "accepted", "graph": {"nodes": [node]}}])

    def test_offline_declines_a_file_that_needs_the_network(self) -> None:
        look_up = "len(__import__('socket').getaddrinfo('127.0.0.1', None))"
        self.assertEqual([reply["result"] for reply in ask(look_up, "1", offline=True)], ["unsupported", "accepted"])
        self.assertEqual(ask(look_up)[0]["result"], "accepted")


if __name__ == "__main__":
    unittest.main()
