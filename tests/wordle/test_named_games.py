"""Games by name: their results, a given first letter, sequences and many boards."""

from random import Random

import pytest

import solver
from solver.loading import Options
from solver.wordle.notation import game_after, parse_boards, written
from solver.wordle.rules import CLASSIC, game_of, rules_for, rules_of
from solver.wordle.selfplay import following, play_all
from solver.wordle.share import further_results, parse_share, shared_rules
from solver.words.named_games import NAMED_GAMES
from solver.work import finish

WON = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"


def read(text, rules=CLASSIC):
    rules = shared_rules(text, rules)
    return parse_share(text, rules), rules


@pytest.mark.parametrize("game", NAMED_GAMES.values(), ids=NAMED_GAMES)
def test_a_game_is_known_by_its_rules_and_they_can_be_played(game):
    assert game_of(rules_of(game)) == game
    assert rules_for(*rules_of(game)) == Options(game.name).setup().rules


@pytest.mark.parametrize(
    ("heading", "name", "number", "hard"),
    [
        ("joguei term.ooo #1 *2/6 🔥 3", "termo", 1, True),
        ("joguei term.ooo #812 2/6", "termo", 812, False),
        ("Par🇮🇹le n°702 2/6*", "parle", 702, True),
        ("Par:flag-it:le nº702 2/6", "parle", 702, False),
        ("La palabra del día #903 2/6", "palabra", 903, False),
        ("Le Mot (@WordleFR) #77 2/6", "le-mot", 77, False),
        ("Woordle 300 2/6", "woordle", 300, False),
        ("Wördl 412 2/6", "woerdl", 412, False),
        ("Wördle #412 2/6*", "woerdle", 412, True),
        ("Wordle 1,010 2/6", "wordle", 1010, False),
        ("Wordle Italiano 12 2/6", None, 12, False),
    ],
)
def test_a_heading_gives_the_game_its_number_and_hard_mode(heading, name, number, hard):
    share, rules = read(f"{heading}\n\n{WON}")
    assert (share.game and share.game.name, share.number, share.hard) == (name, number, hard)
    assert rules.word_set.code == (share.game.word_set if name else "en")


@pytest.mark.parametrize(
    "squares",
    [
        "🟥🟡🟦",
        (":large_red_square:", ":large_yellow_circle:", ":large_blue_square:"),
        (":red_square:", ":yellow_circle:", ":blue_square:"),
        (":grand_carré_rouge:", ":grand_cercle_jaune:", ":grand_carré_bleu:"),
        (":cuadrado_rojo_grande:", ":círculo_amarillo_grande:", ":cuadrado_azul_grande:"),
    ],
)
@pytest.mark.parametrize("heading", ["#SUTOM #611 3/6\n\n", ""])
def test_five_blues_are_no_win_in_sutom(squares, heading):
    grid = "gbbbbb", "gybbgg", "gggggg"
    share, rules = read(
        heading + "\n".join("".join(squares["gyb".index(mark)] for mark in row) for row in grid)
    )
    assert (share.grid, share.score, game_of(rules).name, rules.length) == (grid, 3, "sutom", 6)


def test_a_lost_sutom():
    share, rules = read("SUTOM #9 -/6\n\n" + "🟥🟦🟦🟡🟦🟦🟦🟦🟥\n" * 6)
    assert (share.score, len(share.grid), rules.length) == (None, 6, 9)


@pytest.mark.parametrize(
    ("first", "name"), [(f"Par🇮🇹le n°702 2/6\n\n{WON}", "parle"), ("SUTOM #1 1/6\n🟥🟥🟥🟥🟥🟥🟥", "sutom")]
)
def test_the_first_of_several_results_is_read_and_the_others_counted(first, name):
    text = f"{first}\n\ne poi\n\nWordle 900 2/6\n\n{WON}\nDaily Quordle 5\n4️⃣🟥\n6️⃣7️⃣\nm-w.com/games/quordle/"
    share, rules = read(text)
    assert (share.game.name, further_results(text, rules)) == (name, 2)


@pytest.mark.parametrize(
    ("heading", "name", "turns"),
    [
        ("🥵 Daily Extreme 522", "quordle-extreme", 8),
        ("😎 Daily Chill 522", "quordle-chill", 12),
        ("Daily Sequence Quordle 522", "quordle-sequence", 10),
        ("Daily Quordle 522", "quordle", 9),
        ("joguei term.ooo/4 #522", "quarteto", 9),
    ],
)
def test_a_lost_game_of_four_boards_has_its_own_turns(heading, name, turns):
    half = "⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n" * turns
    share, rules = read(f"{heading}\n🟥🟥\n🟥🟥\nm-w.com/games/quordle/\n{half}\n{half}")
    assert (game_of(rules).name, rules.turns, share.number, share.score) == (name, turns, 522, None)


def test_woerdl_spells_its_umlauts_out():
    clues = [f"{guess}={solver.score(guess, 'RÜBE', language='de-ae')}" for guess in ("liste", "traum")]
    assert "ruebe" in [each.word for each in solver.analyse(clues, game="woerdl").candidates]


def test_every_guess_starts_with_the_given_letter():
    for found in (
        solver.analyse(game="sutom", first="M", length=8),
        solver.analyse(["marines=gbbybyb"], game="sutom"),
    ):
        assert {each.word[0] for each in (*found.suggestions, *found.candidates)} == {"m"}
    assert {each.word[0] for each in solver.analyse(["match=gbbbb"], first="m").suggestions} == {"m"}
    with pytest.raises(solver.InputError, match="gives the first letter"):
        solver.analyse(game="sutom")
    with pytest.raises(solver.InputError, match="ARMOIRE does not start with M"):
        solver.review("melodie", ["armoire", "melodie"], game="sutom")


def test_play_tells_the_solver_each_answers_length_and_first_letter(cli_json, tmp_path):
    (path := tmp_path / "answers.txt").write_text("MÉLODIE\nbateau\nchocolat\n", "utf-8")
    games = cli_json("play", path, "--game", "sutom")["games"]
    assert [game["answer"] for game in games] == ["melodie", "bateau", "chocolat"]
    assert all(
        {(each[0], len(each)) for each in game["guesses"]} == {(game["answer"][0], len(game["answer"]))}
        for game in games
    )


def test_a_sequence_shows_a_board_once_the_one_before_is_solved():
    rules, answers = rules_of(NAMED_GAMES["quordle-sequence"]), ["forge", "light", "crane", "jolly"]
    assert written(game_after(["crane"], answers, rules)) == ["crane=bybbg,?,?,?"]
    game = game_after(["crane", "forge", "light"], answers, rules)
    assert written(game) == [
        "crane=bybbg,bbbbb,ggggg,bbbbb",
        "forge=ggggg,bbbyb,-,bgbbb",
        "light=-,ggggg,-,ybbbb",
    ]
    assert parse_boards(written(game.after_turn(2)), rules) == game_after(["crane", "forge"], answers, rules)


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (["crane=ggggg,?"], "Board 2 is on show now"),
        (["crane=bybbg,?", "forge=ggggg,bbbbb"], "This one needs its marks"),
    ],
)
def test_a_board_on_show_needs_all_its_marks(clues, cause):
    with pytest.raises(solver.InputError, match=cause):
        solver.analyse(clues, boards=2)


def test_hidden_boards_make_a_sequence_and_tell_the_solver_nothing():
    found = solver.analyse(["crane=bybbg,?,?,?"], boards=4)
    assert found.suggestions == solver.analyse(["crane=bybbg,?,?,?"], game="quordle-sequence").suggestions
    assert found.suggestions[0].reason.endswith("board 1")


@pytest.mark.parametrize("name", ["quordle-sequence", "octordle-sequence", "sedecordle", "duotrigordle"])
def test_following_the_advice_wins(name):
    rules, adviser, _left_out = Options(name).setup()
    games = [Random(seed).sample(adviser.index.words[:1500], rules.boards) for seed in range(2)]
    for answers, guesses in zip(games, finish(play_all(following(adviser), games, rules, None)), strict=True):
        assert set(answers) <= set(guesses) and len(guesses) <= rules.turns


def test_flags_overrule_the_game(cli_json):
    assert len(cli_json("wordle", "--game", "quarteto", "--boards", "2", "termo=bbbbb,bbbbb")["boards"]) == 2
    assert cli_json("why", "señal", "señor=gggbb", "--game", "termo", "--language", "es")["fits"]
    assert [game["name"] for game in cli_json("games")["games"]] == list(NAMED_GAMES)


def test_hebrew_final_letters_are_their_ordinary_forms():
    found = solver.analyse(["שולחן=bybby"], pool=["שולחן", "מנורה", "ילדים"])
    assert [each.word for each in found.candidates] == ["מנורה"]
