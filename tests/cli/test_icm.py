import pytest


def test_three_stacks(holdem):
    arguments = ("icm", 5000, 3000, 2000, "--prizes", "50,30,20")
    assert holdem(*arguments, "--json").lines == [
        {"equity": [38.392857, 32.75, 28.857143], "exact": True}
    ]
    said = holdem(*arguments).out
    assert said.splitlines()[1].split() == ["5,000", "38.39", "38.39%"]
    assert "estimate" not in said


def test_many_stacks_get_an_estimate_that_says_so(holdem):
    arguments = ("icm", *[100] * 40, "--prizes", "50,30,20")
    [line] = holdem(*arguments, "--json").lines
    assert line == {"equity": pytest.approx([2.5] * 40, abs=1e-5), "exact": False}
    assert "estimate" in holdem(*arguments).out


def test_prizes_beyond_the_last_stack_are_left_out(holdem):
    said = holdem("icm", 1, 1, "--prizes", "50,30,20").out
    assert ("40.00" in said, "left out" in said) == (True, True)


@pytest.mark.parametrize(
    ("stacks", "prizes", "cause"),
    [
        ("5 x", "1", "cannot read 'x'"),
        ("5 nan", "1", "cannot read 'nan'"),
        ("5 1e99", "1", "cannot read '1e99'"),
        ("5 5", "2,-1", "cannot read '-1'"),
        ("5 5", "", "cannot read ''"),
        ("0 0", "1", "must have chips"),
        ("5 5", "0", "more than nothing"),
        ("5 5", "1,000,500", "largest first"),
        pytest.param("5 " * 2001, "1", "at most 2,000", id="too many"),
    ],
)
def test_bad_input_gets_one_line(holdem, stacks, prizes, cause):
    run = holdem("icm", *stacks.split(), "--prizes", prizes, "--json")
    assert (run.code, run.out, run.err.count("\n")) == (1, "", 1)
    assert cause in run.err
