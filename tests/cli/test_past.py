def test_what_a_past_list_loses_is_listed(cli, cli_json, tmp_path):
    (path := tmp_path / "past.txt").write_text("forge hump route")
    result = cli_json("wordle", "crane=bybbg", "speed=bbybb", "--past", path)
    assert result["past"] == 2
    assert result["past_left_out"] == [{"text": "hump", "reason": "not in the word list"}]
    assert "Left out “hump”" in cli("wordle", "crane=bybbg", "speed=bbybb", "--past", path)[2]
