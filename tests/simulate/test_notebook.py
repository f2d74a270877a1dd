"""What a notebook is given to show."""

import sys
from types import SimpleNamespace

from support.simulated import FIRST_WINS

import unorules


def test_progress_needs_no_widgets(monkeypatch, capsys):
    shown = []
    handle = SimpleNamespace(update=lambda bundle, raw: shown.append(bundle.get("text/html")))
    display = SimpleNamespace(display=lambda bundle, raw, display_id: handle)
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    monkeypatch.setattr("rich.console._is_jupyter", lambda: True)
    unorules.simulate(FIRST_WINS, rounds=5, progress=True)
    assert shown[-2:] == ['Rounds <progress value="5" max="5"></progress> 5/5', None]
    assert capsys.readouterr() == ("", "")


def test_a_report_styles_nothing_outside_itself():
    fragment = unorules.simulate(FIRST_WINS, rounds=1)._repr_html_()
    style = fragment.partition("</style>")[0].splitlines()[1:]
    assert [line for line in style if line[:1].strip()] == [".uno-report.uno-report {", "}"]


def test_a_check_shows_its_findings_as_text(tmp_path):
    (tmp_path / "ours.uno").write_text('rule "x"\n  you may not play a "<b>"\n')
    shown = unorules.check("h2o", tmp_path / "ours.uno")._repr_html_()
    assert "there is no card &quot;&lt;b&gt;&quot;" in shown and "<b>" not in shown
    assert "1 error." in shown


def test_at_a_prompt_a_check_gives_its_verdict_and_a_comparison_its_sides():
    assert repr(unorules.check("h2o", "no-such-rule")) == "<CheckReport: 1 error.>"
    one, other = (unorules.simulate(FIRST_WINS, rounds=1, seed=seed) for seed in (1, 2))
    assert repr(unorules.compare(one, other)) == "<Comparison of 'seed 1' with 'seed 2'>"
