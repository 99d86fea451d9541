"""The Python code of the docs runs, the examples run, and the docs' links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INDEX_PAGES = [ROOT / "core/README.md", ROOT / "py/README.md"]
PAGES = [ROOT / "README.md", *INDEX_PAGES, *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def run(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_the_code_of_a_page_runs(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(blocks(page)), "utf-8")
    run("page.py", cwd=tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", INDEX_PAGES, ids=lambda page: page.parent.name)
def test_a_page_for_a_package_index_has_no_relative_link(page):
    assert re.findall(r'(?:\]\(|src=")(?!https://|#).*', page.read_text("utf-8")) == []


def test_the_narration_example_finishes_a_game(tmp_path):
    assert re.search("Won by|A draw", run(ROOT / "examples/python/narrate.py", cwd=tmp_path))


def test_the_learning_example_learns(tmp_path):
    output = run(ROOT / "examples/python/learn.py", "--updates", "700", cwd=tmp_path)
    before, after = map(float, re.findall(r"([\d.]+)%", output))
    assert (before < 56, after > 70) == (True, True), output


def test_the_search_example_beats_not_searching(tmp_path):
    options = ["--updates", "300", "--openings", "50"]
    output = run(ROOT / "examples/python/search.py", *options, cwd=tmp_path)
    assert float(re.findall(r"([\d.]+)%", output)[0]) > 65, output
