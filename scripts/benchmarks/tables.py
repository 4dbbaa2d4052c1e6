"""Prints figures as Markdown."""

from collections.abc import Sequence

from scipy.stats import binomtest


def table(title: str, *lines: Sequence[object]) -> None:
    rows = (lines[0], ["---"] * len(lines[0]), *lines[1:])
    print(f"\n{title}\n", *(f"| {' | '.join(map(str, line))} |" for line in rows), sep="\n", flush=True)


def count(flags: Sequence[bool]) -> str:
    """Gives the share with Wilson's 95% interval, which takes the films as independent."""
    if not flags:
        return "-"
    low, high = binomtest(int(sum(flags)), len(flags)).proportion_ci(method="wilson")
    return f"{sum(flags)} of {len(flags)}, {sum(flags) / len(flags):.1%} ({100 * low:.0f} to {100 * high:.0f})"
