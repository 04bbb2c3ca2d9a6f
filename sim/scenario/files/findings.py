"""What reading a scenario's files found, besides their content."""

from pathlib import Path

from attrs import Factory, define

from sim.files.reading import WESTERN


@define
class Findings:
    #: What `check` says: each encoding but UTF-8, and all that was left out.
    remarks: list[str] = Factory(list)
    #: What every command says, because someone may be missing from the fight.
    warnings: list[str] = Factory(list)

    def read_as(self, path: Path, encoding: str) -> None:
        if encoding != "utf_8":
            fix = "; if its names look wrong, name the right one with an `encoding` key"
            self.remarks.append(f"{path.name} was read as {encoding}{fix * (encoding == WESTERN)}")

    def left_out(self, path: Path, what: str) -> None:
        self.remarks.append(f"{path.name}: left out {what}")
