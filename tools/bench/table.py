"""The rows of the table."""

from collections.abc import Iterator, Sequence

_UNITS = {"ms": (1e3, 2), "s": (1, 3), "%": (100, 1), "MB": (1e-6, 0)}

Rows = Iterator[str]


def row(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"


def against(figure: str, ours: float, baseline: float, unit: str, most: float | None) -> str:
    scale, decimals = _UNITS[unit]
    amounts = (f"{amount * scale:.{decimals}f} {unit}" for amount in (ours, baseline))
    ratio = ours / baseline
    verdict = f"≤ {most}×: {'met' if ratio <= most else 'MISSED'}" if most else ""
    return row(figure, *amounts, f"{ratio:.2f}×", verdict)


def thirty_seconds(figure: str, length: float) -> str:
    verdict = f"within 50 ms: {'met' if abs(length - 30) <= 0.05 else 'MISSED'}"
    return row(figure, f"{length:.3f} s", "30 s", "", verdict)


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[int(len(times) * share)]
