"""A processor whose "TOSCA" is a Python expression, for test_python_worker.py."""

import os
from typing import NoReturn

from tosca_conform_worker import Accepted, Case, Processor, Rejected, Unsupported

print("noise while importing", flush=True)
seen: list[str] = []


def throw(error: BaseException) -> NoReturn:
    raise error


def process(case: Case) -> Accepted:
    os.write(1, b"noise while processing\n")
    seen.append(case.file.name)
    names = {"case": case, "seen": seen, "throw": throw, "Rejected": Rejected, "Unsupported": Unsupported}
    value = eval(case.file.read_text(), names)
    return Accepted({"value": value}, [{"template": "node", "relationships": [{"properties": {"$value": value}}]}])


PROCESSOR = Processor("fake", "1.0", ["tosca-2.0"], ["outputs"], process, lambda error: isinstance(error, SyntaxError))
