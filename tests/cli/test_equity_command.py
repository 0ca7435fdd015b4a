from holdem_desktop.kernel import library


def test_the_answer_says_how_each_range_was_read(holdem):
    run = holdem("equity", "76s+", "QQ+:0.5", "[Ah Kh]", "random", "--trials", 100)
    assert run.out.splitlines()[5:] == [
        "76s+ was read as 76s: 4 of 1,326 holdings, or 0.3%.",
        "A plus raises only the lower card. To raise both, give a span such as AKs-76s.",
        "QQ+:0.5 was read as AA-QQ:0.5: 9 of 1,326 holdings, or 0.7%.",
    ]


def test_weights_count(holdem):
    run = holdem("equity", "KsKh", "AA,[25]QQ[/25]", "--board", "[2c 7d 9h 3s 4c]", "--json")
    assert run.lines == [{"equity": [0.2, 0.8], "exact": True, "trials": 12}]


def test_a_missing_kernel_gets_one_line(holdem, monkeypatch, tmp_path):
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    monkeypatch.setattr(library, "load", library.load.__wrapped__)
    run = holdem("equity", "AsAh", "KsKh")
    assert (run.code, run.out, run.err.count("\n")) == (1, "", 1)
    assert "Install the program again" in run.err
