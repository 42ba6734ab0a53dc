from tests.app.history.games import kept, reviewed
from tests.app.tab import Phone
from tests.wordle.chats import chat

TODAY = 2090
POSTS = [
    ("Ana", TODAY - 1, 3),
    ("<b>Ben</b>", TODAY - 1, "my secret"),
    ("<b>Ben</b>", TODAY - 1, 4),
    ("Ana", TODAY, 2),
    ("Cy", TODAY, None),
]


def league(posts=POSTS, me="Ana"):
    return Phone().open("league").paste(chat(posts)).tap(me).tap("Keep these results")


def test_a_paste_of_several_results_leads_to_a_league(tab):
    assert "2 more results" in tab.paste(chat(POSTS[2:])).message
    tab.tap("Read them all as a league").reload()
    assert (tab.path, tab.texts("found-player")) == (
        "league",
        ["<b>Ben</b> 1", "Ana 1", "Cy 1", "None of them"],
    )
    assert not tab.phone.storage.keys() & {"leagues"} and "Keep these" not in tab.text


def test_the_tables_and_only_names_dates_and_results_are_kept():
    tab = league().reload()
    assert tab.texts("standing") == [
        "1. Ana 9 2/2 2.50 2",
        "2. <b>Ben</b> 3 1/1 4.00 1",
        "3. Cy 0 0/1 7.00 0",
    ]
    assert (
        tab.find("latest").text.startswith("Wordle 2,090 Ana 2/6")
        and "Cy 1 0 0" in tab.find("head-to-head").text
    )
    assert (
        tab.tap("Copy the table").browser.clipboard.splitlines()[1]
        == "1. Ana: 9 points, 2.50 a game, streak 2"
    )
    assert "secret" not in str(tab.stored())


def test_the_same_chat_adds_only_what_is_new_and_can_be_undone_or_removed():
    tab = league().paste(chat(POSTS)).tap("Keep these results")
    assert tab.message == "Nothing in that chat is new."
    tab.choose(chat([*POSTS, ("Ana", TODAY - 9, 6)]).encode("utf-16"), "chat.txt").tap("Keep these results")
    assert tab.message == "Added 1 result. 1 of yours is now in your history."
    assert [tab.tap(period).texts("standing")[0][:10] for period in ("Week", "Month")] == [
        "1. Ana 9 2",
        "1. Ana 10 ",
    ]
    assert len(kept(tab.tap("Undo").tap("Cancel"))) == 2
    assert (tab.tap("Remove this league").all("standing"), len(kept(tab))) == ([], 2)
    assert len(tab.tap("Undo").reload().all("standing")) == 3


def test_own_results_fill_the_history_and_their_words_give_a_review():
    tab = league().go("history")
    assert (tab.texts("streak"), tab.find("history-summary").text) == (
        ["Wordle streak: 2 days"],
        "2 games · 100% won · 2.50 guesses a win",
    )
    assert tab.texts("game")[0] == "Wordle 2/6 10 Mar 2027 · puzzle 2,090 Add your words"
    tab.tap(tab.find("game")).paste("crane forge")
    assert tab.all("kept") and tab.tap("Copy summary").browser.clipboard.startswith("Wordle 2,090\n")
    assert [(game.answer, game.number) for game in kept(tab)] == [("forge", TODAY), (None, TODAY - 1)]
    other = (
        Phone()
        .open("history")
        .choose(tab.go("history").tap("Export").browser.saved["cluewise-history.json"].encode())
    )
    assert kept(other) == kept(tab)


def test_a_game_that_is_typed_later_finds_its_result():
    assert [game.answer for game in kept(reviewed(league(), "crane forge"))] == ["forge", None]


def test_someone_who_is_none_of_them_gets_no_history():
    tab = league(me="None of them")
    assert (kept(tab), tab.page.settings.remember, len(tab.all("standing"))) == ([], False, 3)


def test_a_league_that_the_storage_refuses_stays_in_its_preview(tab):
    tab.go("league").paste(chat(POSTS)).tap("Ana").fill_storage().tap("Keep these results")
    assert "was not kept" in tab.message and tab.all("chat-preview")


def test_the_player_on_show_survives_a_reload_and_goes_with_the_league():
    tab = league().fill("Player", "Cy").reload()
    assert tab.control("Player").value == "Cy"
    assert "Cy" not in str(tab.tap("Remove this league").stored())


def test_undoing_a_chat_also_turns_remember_off_again():
    tab = league()
    assert tab.page.settings.remember and not tab.tap("Undo").reload().page.settings.remember
