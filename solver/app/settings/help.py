"""The help page. A tag that is named after a route links to it."""

from solver.app.elements import Child, Node, a, article, h1, h2, li, link, p, rich, span, ul
from solver.app.page import Page
from solver.app.routes import ROUTES
from solver.messages import _


def notices_link(text: str) -> Node:
    return a(text, href="notices.html")


_LINKS = {route.replace("-", "_"): link(route) for route in ROUTES} | {"notices": notices_link}


def view(page: Page) -> Node:
    blocks = [p(rich(each, **_LINKS)) if isinstance(each, str) else each for each in _blocks(page)]
    return article(blocks, cls="narrow stack prose")


def _bullets(*items: str) -> Node:
    return ul([li(rich(item, **_LINKS)) for item in items])


def _meaning(letter: str, mark: str, meaning: str) -> Node:
    return li(span(span(letter, cls="chip", data_mark=mark), cls="chips", aria_hidden=True), " ", meaning)


def _blocks(page: Page) -> list[Child]:
    return [
        h1(_("Help")),
        _(
            "Under <wordle>Solve</wordle>, type a guess you have played, or tap the advised word. Then "
            "say which colours it got: pick them from the ones on offer, or tap each tile until it "
            "matches your game. Cluewise tells you what to play next. The pencil changes a row, and the "
            "arrows undo and redo."
        ),
        ul(
            _meaning("A", "g", _("The letter is in this place.")),
            _meaning("B", "y", _("It is in the word, but somewhere else.")),
            _meaning("C", "b", _("The word has no more of it.")),
        ),
        h2(_("Quicker ways in")),
        _bullets(
            _(
                "<b>Screenshot</b> reads the board from a picture of your game. If a tile has a question "
                "mark, tap it to check."
            ),
            _("Paste the game’s shared result to set the colours, or several words to fill several rows."),
            _(
                "<letters>Known letters</letters> needs no guesses, just the letters that you have found "
                "and ruled out."
            ),
        ),
        h2(_("Just a nudge")),
        _(
            "Tap <b>Just a nudge</b> before you enter your game, and no word is shown until you ask. The "
            "first three hints are right at least nine times in ten. Only the last names a word."
        ),
        h2(_("Other games and languages")),
        _(
            "Tap the game’s name above the board to choose another, such as Quordle, Termo or Sutom, or to "
            "set the language, the letters, the turns or hard mode. Each game keeps its own board. A pasted "
            "result or a screenshot finds its game for you."
        ),
        _(
            "For a themed game, or a language that Cluewise lacks, <lists>load its word list</lists>, in "
            "any alphabet. It stays on your device."
        ),
        h2(_("Why that word?")),
        _(
            "Cluewise plays the rest of the game ahead. It saves your streak first and your average "
            "second, so it may advise a word that cannot be the answer but tells the others apart. It "
            "keeps to everyday words, unless an odd one is safer. <b>Why?</b> shows what each colouring "
            "would leave."
        ),
        _(
            "“You can’t lose” holds as long as the answer is a word that Cluewise knows, and you keep "
            "following the advice."
        ),
        h2(_("Repeated letters")),
        _(
            "The game colours only as many copies of a letter as the answer has. If the answer is FORGE, "
            "the first E of SPEED is coloured and the second is grey. So a grey beside a coloured copy "
            "tells you exactly how many there are."
        ),
        _(
            "If your colours are ones the game could not give, Cluewise says which tile looks wrong and "
            "offers the fix."
        ),
        h2(_("A word is missing")),
        _(
            "Type it under “Why not this word?”, below the keys, to see what rules it out. Newer words, "
            "such as EMAIL, are marked as new and left out of the count. Offensive words stay masked "
            "until you tap them."
        ),
        _(
            "<b>Most likely</b> lists familiar words first. <b>Letter position</b> starts with the words "
            "whose letters are commonest in their places."
        ),
        _(
            "Cluewise has no list of Wordle answers and knows nothing about today’s puzzle. Give it your "
            "own <past>past answers</past>, and it treats them as less likely."
        ),
        h2(_("My games")),
        _(
            "A <review>review</review> says how well you played and how lucky you were. Tap a row to try "
            "another word at that turn. <b>Skill</b> is 100 for the best guess that you could have made, "
            "going by what you knew then. <b>Luck</b> is how kind the colours were: 50 is even."
        ),
        _(
            "With Remember on, finished games go into your <history>history</history>. A kept game "
            "changes only when you say so."
        ),
        _(
            "Paste your family’s chat into the <league>league</league> for tables and streaks. Only names, "
            "dates and results are kept."
        ),
        h2(_("Train")),
        _(
            "There are five <train>puzzles</train> a day, the same for everyone. With Remember on, your "
            "own slips come back among them. <practice>Practice</practice> hides a word for you to find, "
            "and can rate each guess."
        ),
        _(
            "After a game, <b>Challenge a friend</b> makes a link: they play your word, then see both "
            "games side by side. A link to today’s puzzle gives its answer away."
        ),
        h2(_("Hangman")),
        _(
            "<hangman>Play</hangman> the built-in words, ten topics with clues, or your own list. Each "
            "word starts with three stars: a hint costs one, and so do two wrong letters. The "
            "<hangman_solver>solver</hangman_solver> finds the best letter for a game played anywhere, "
            "names and phrases too."
        ),
        _(
            "For a class, paste a spelling list under <audit>Word lists</audit>, and tap <b>Keep and "
            "share</b> for a link and a QR code. Write a clue as “dog - it barks”. Pupils play it as a "
            "lesson, and their results are sent nowhere."
        ),
        h2(_("Keyboard")),
        _bullets(
            _("Start typing to fill the next row. Enter moves down."),
            _("The keys 1 to 5 change the tiles of the newest row, or of the row you are in."),
            _("Tab reaches the tiles. There, arrow keys move and Space changes the colour."),
            _("Ctrl+Z undoes and Ctrl+Shift+Z redoes (⌘ on a Mac)."),
        ),
        h2(_("Privacy")),
        _(
            "Everything runs on your device. There are no accounts, cookies or analytics, and no request "
            "depends on what you type. Clues stay in their tab, unless Remember on this device is on in "
            "<settings>Settings</settings>, where you can also erase everything. After one visit "
            "Cluewise works offline, and your browser can add it to the home screen."
        ),
        page.device.is_iphone
        and _(
            "On an iPhone, Safari erases what a site has stored after a week without a visit. A copy on "
            "the Home Screen is safe, but starts empty: save a backup in Settings, add Cluewise "
            "to the Home Screen, then restore it there."
        ),
        h2(_("Sources")),
        _bullets(
            _(
                "Words: ENABLE, by Alan Beale and M. Cooper (public domain). Newer words: SCOWL, by "
                "Kevin Atkinson, and the Letterpress list."
            ),
            _(
                "Other languages: their Hunspell spelling dictionaries, wordfreq, simplemma and further "
                "lists named in the notices."
            ),
            _(
                "Frequency: Peter Norvig’s counts from Google’s web corpus, and wordfreq, by Robyn Speer "
                "(CC BY-SA 4.0)."
            ),
            _(
                "Meanings: WordNet 3.1, by Princeton University. Those of some everyday words are "
                "model-labelled."
            ),
            _("Offensive words: cuss, and Shutterstock’s list (CC BY 4.0), with a model-labelled review."),
            _("The hangman words, topics and clues are model-written."),
            _("Python in the browser: PyScript and Pyodide."),
        ),
        _(
            "The <notices>third-party notices</notices> have the full terms. Cluewise is under the MIT "
            "licence, and is not affiliated with the New York Times, which owns Wordle."
        ),
        _("<verify>How we verify</verify> says where each list comes from, and checks it in front of you."),
    ]
