"""Run these on an idle machine: uv run pytest bench -o addopts=""

Each benchmark's figures are listed at the end of the run.
"""

import pytest

FIGURES = []


@pytest.fixture
def figures(benchmark, request):
    yield benchmark.extra_info
    FIGURES.append((request.node.name, dict(benchmark.extra_info)))


def pytest_terminal_summary(terminalreporter):
    for name, figures in FIGURES:
        shown = ", ".join(f"{key} {value:,.{2 * (value < 100)}f}" for key, value in figures.items())
        terminalreporter.write_line(f"{name}: {shown}")
