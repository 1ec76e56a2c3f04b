"""One measurement, beside what it is compared with."""

from simulators.core.data import Record


class Figure(Record, frozen=True):
    work: str
    value: float
    unit: str
    target: str
    met: bool
    baseline: float | None = None  # in the same unit
    baseline_work: str = ""
    details: dict[str, float] = {}

    def text(self) -> str:
        lines = [f"{self.work}: {_number(self.value)} {self.unit}"]
        if self.baseline is not None:
            lines.append(
                f"{self.baseline_work}: {_number(self.baseline)} {self.unit},"
                f" a ratio of {self.value / self.baseline:.2f}"
            )
        if self.details:
            details = self.details.items()
            lines.append(", ".join(f"{k.replace('_', ' ')} {_number(v)}" for k, v in details))
        lines.append(f"target, {self.target}: {'met' if self.met else 'MISSED'}")
        return "\n  ".join(lines)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
