"""The Sphinx directive, in a project of a user's own."""

import io
import os
import re

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

RULE = 'rule "tax <b>"\n  when your turn ends:\n    you draw {} cards\n'


@pytest.fixture
def project(tmp_path):
    (tmp_path / "conf.py").write_text(
        'extensions = ["unorules.sphinx", "myst_parser"]\nhtml_theme = "basic"\n'
    )
    (tmp_path / "our rules").mkdir()
    (tmp_path / "our rules" / "ours.uno").write_text('house rules "Ours"\n  uses "tax.uno"\n')
    (tmp_path / "our rules" / "tax.uno").write_text(RULE.format(3))
    return tmp_path


def build(project):
    warnings, out = io.StringIO(), project / "_out"
    with docutils_namespace():
        Sphinx(project, project, out, out / "trees", "html", status=None, warning=warnings).build()
    return (out / "index.html").read_text(encoding="utf-8"), warnings.getvalue()


def test_a_page_follows_every_file_that_it_is_made_from(project):
    (project / "index.rst").write_text(
        'Club\n====\n\n.. uno-rulebook:: h2o "our rules/ours.uno"\n   :set: hand size=5\n'
    )
    page, warnings = build(project)
    assert warnings == ""
    assert "you draw 3 cards" in page
    assert "deal 5 cards" in page
    assert "Tax &lt;b&gt;" in page
    assert '<section class="uno-entry" id="rule-matching">' in page
    assert "<svg" in page

    used = project / "our rules" / "tax.uno"
    used.write_text(RULE.format(4))
    os.utime(used, (used.stat().st_mtime + 10,) * 2)
    assert "you draw 4 cards" in build(project)[0]


def test_two_books_on_a_markdown_page_keep_their_anchors_apart(project):
    (project / "index.md").write_text(
        "# Club\n\n```{uno-rulebook} h2o\n```\n\n"
        "```{uno-rulebook} h2o seven-swap\n:against: h2o\n:prefix: new\n```\n\n"
        '```uno\nrule "x"\n```\n'
    )
    page, warnings = build(project)
    anchors = re.findall(r' id="([^"]+)"', page)
    assert warnings == ""
    assert len(anchors) == len(set(anchors))
    assert {"the-cards", "new-the-cards", "new-card-7"} <= set(anchors)
    assert '<span class="kd">rule</span>' in page


def test_a_fault_is_a_warning_until_it_is_mended(project):
    (project / "index.rst").write_text("Club\n====\n\n.. uno-rulebook:: h2o new.uno\n")
    assert re.search(r"index.rst:4: .*new.uno.* can't be read", build(project)[1])
    (project / "new.uno").write_text(RULE.format(2))
    page, warnings = build(project)
    assert warnings == ""
    assert "you draw 2 cards" in page
