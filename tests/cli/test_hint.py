import json

from solver.cli.main import main


def test_hints_come_mildest_first_with_their_words(capsys):
    assert main(["hint", "slate=bbyyb", "train=ybybb", "match=bgggg", "--json"]) == 0
    *mild, last = json.loads(capsys.readouterr().out)["hints"]
    assert all(
        set(hint) == {"text", "chance", "words", "doubt"} and "CATCH" not in hint["text"] for hint in mild
    )
    assert all(hint["chance"] >= 0.9 and "watch" in hint["words"] for hint in mild[:3])
    assert (last["text"], last["words"]) == ("The best bet is CATCH.", ["catch"])


def test_take_stops_before_the_spoilers(capsys):
    assert main(["hint", "crane=bybbg", "--take", "2"]) == 0
    assert [line[:2] for line in capsys.readouterr().out.splitlines()] == ["1.", "2."]


def test_a_solved_board_has_no_hints(capsys):
    assert main(["hint", "crane=ggggg", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["hints"] == []
