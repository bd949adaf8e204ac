"""A worker around a processor that knows one rule: a TOSCA 2.0 file has its version line."""

from tosca_conform_worker import Accepted, Case, Processor, Rejected


def process(case: Case) -> Accepted:
    """Call your processor here. Any exception but Rejected is a crash."""
    if b"tosca_definitions_version: tosca_2_0" not in case.file.read_bytes():
        raise Rejected("no version line")
    return Accepted()


PROCESSOR = Processor(name="example", version="1.0", specs=["tosca-2.0"], features=[], process=process)
