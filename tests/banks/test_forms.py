"""Source files, YAML, Markdown and tables. Each text is read as a paste is, with no file name to help."""

# ruff: noqa: E501  (a sample reads best on one line)

import pytest

from solver.banks import arrange
from solver.errors import InputError
from solver.tables.formats import open_text
from solver.work import finish
from tests.banks.files import read_bank

PLAIN = "cat, dog, owl"
GROUPED = "animals: cat, dog / foods: pie, jam"
CLUED = "cat (It purrs), dog (It barks)"
BOTH = "animals: cat (It purrs), dog (It barks) / foods: pie (It is baked)"

SOURCES = {
    PLAIN: [
        "// Don't edit\nexport const words: string[] = [\n  'cat', // pet\n  'dog',\n  `owl`,\n] as const;",
        "import x from 'y';\nexport default ['cat', 'dog', 'owl'];",
        "module.exports = {words: ['cat', 'dog', 'owl']}",
        "export const WORDS = Object.freeze(['cat', 'dog', 'owl']);",
        "const keys = ['a','b','c'];\nvar words = 'cat dog owl'.split(' ');\nif (x) { alert('You won'); }",
        "function pick() {\n  const el = $('#a');\n  let pool = ['cat', 'dog', 'owl'];\n  return pool[0];\n}",
        "<html><p>It's on</p><script>\nvar words = ['cat', 'dog', 'owl'];\n</script></html>",
        "import random\nPICS = ['''\n +--+\n | \\ ''', '''\n O''']\nwords = 'cat dog owl'.split()\nprint(words)",
        'def word():\n    return random.choice(("cat", "dog", "owl"))',
        'WORDS = """\ncat\ndog\nowl\n""".split()',
        'words = ["cat", "dog", "owl"]\nprint "Python 2"',
        'word_list = ["cat", "dog"]\nword_list += ["owl"]\nprompts = ["Try again", "Well done"]',
        'public class A {\n  static final String[] WORDS = {"cat", "dog", "owl"};\n}',
        'List<String> words = new ArrayList<>(Arrays.asList("cat", "dog", "owl"));',
        'package main\nvar words = []string{\n\t"cat",\n\t"dog",\n\t"owl",\n}',
        'const WORDS: [&\'static str; 3] = ["cat", "dog", "owl"];',
        '#include <stdio.h>\nchar *words[] =\n{\n  "cat", "dog", "owl"\n};',
        "<?php\n$words = array('cat', 'dog', 'owl');",
        'val words = listOf("cat", "dog", "owl")',
        '"cat",\n"dog",\n"owl"',
        "'cat', 'dog', 'owl'",
        '[{"id": 1, "text": "cat"}, {"id": 2, "text": "dog"}, {"id": 3, "text": "owl"}]',
        '{"a1": {"word": "cat"}, "a2": {"word": "dog"}, "a3": {"word": "owl"}}',
        "---\n- cat\n- dog\n- owl",
        "words:\n  - cat\n  - dog\n  - owl",
        "title: Mine\nwords: [cat, dog, owl]",
        "words: |\n  cat\n  dog\n  owl",
        "# Words\n\nThese are for Monday's class.\n\n- [ ] **cat**\n- [x] `dog`\n- [owl](https://x.example)",
        "Sure! Here are three words:\n\n1. Cat\n2. Dog\n3. Owl\n\nLet me know if you want more!",
        "cat,12\ndog,9\nowl,3",
        "1,cat\n2,dog\n3,owl",
        "cat; dog; owl",
        "1 cat\n2 dog\n3 owl",
        "var pets = ['cat', 'dog', 'owl'];\nlet buttons = 'abcdefghijklmnopqrstuvwxyz'.split('').map(draw);",
        "const words = 'cat,dog,owl'.split(/,/);",
        "(1) cat\n(2) dog\n(3) owl",
        "#1 cat\n#2 dog\n#3 owl",
        "a) cat\nb) dog\nc) owl",
        "1. cat 2. dog 3. owl",
        "1. cat\t3. dog\n2. owl",
        "cat 5120\ndog 4096\nowl 12",
        "cat • dog • owl",
        "“cat”, “dog”, “owl”",
        "cat (n.)\ndog (n.)\nowl (noun)",
        "Title,Year\ncat,1975\ndog,1972\nowl,1979",
        "words = '''cat dog\nowl'''.split(' ')",
        "cat\ndog\n\nowl",
        "INSERT INTO words VALUES\n('cat'),\n('dog'),\n('owl');",
        'public class A { void f() { words.add("cat"); words.add("dog"); words.add("owl"); } }',
        "<ul><li>cat</li><li>dog</li><li>owl</li></ul>",
        "Topic: Pets\ncat\ndog\nowl",
        "Spelling list - Week 4\ncat\ndog\nowl",
        "const words = `\ncat\ndog\nowl`.trim().split('\\n');",
    ],
    GROUPED: [
        "interface B { [k: string]: string[] }\nconst bank: B = {animals: ['cat', 'dog'], 'foods': ['pie', 'jam']}",
        "const animals = ['cat', 'dog'];\nconst foods = ['pie', 'jam'];\nconst words = {animals, foods};",
        "const categories = ['animals', 'foods'];\nlet ANIMALS = ['cat', 'dog'], FOODS = ['pie', 'jam'];",
        "const cats = [{name: 'Animals', icon: Paw, words: ['cat', 'dog']},\n{name: 'Foods', words: ['pie', 'jam']}]",
        "const bank = {[Kind.Animals]: ['cat', 'dog'], [Kind.Foods]: ['pie', 'jam']};",
        "const bank = new Map([['animals', ['cat', 'dog']], ['foods', ['pie', 'jam']]]);",
        "A = ['cat', 'dog']\nF = ('pie', 'jam')\nBANK: dict = {'Animals': A, 'Foods': F}",
        "words = {'Animals': 'cat dog'.split(), 'Foods': 'pie jam'.split()}",
        "bank = dict(animals=['cat', 'dog'], foods=['pie', 'jam'])",
        "words = [('cat', 'animals'), ('dog', 'animals'), ('pie', 'foods'), ('jam', 'foods')]",
        'var b = Map.of("animals", List.of("cat", "dog"), "foods", List.of("pie", "jam"));',
        "<?php\n$b = ['animals' => ['cat', 'dog'], 'foods' => ['pie', 'jam']];",
        '[bank]\nanimals = ["cat", "dog"]\nfoods = ["pie", "jam"]',
        "{animals: ['cat', 'dog'], /* more */ foods: ['pie', 'jam',],}",
        '{"version": 2, "wordBank": {"animals": {"words": ["cat", "dog"]}, "foods": {"words": ["pie", "jam"]}}}',
        '{"animals": "cat, dog", "foods": "pie, jam"}',
        '{"cat": "animals", "dog": "animals", "pie": "foods", "jam": "foods"}',
        '{"categories": [{"title": "Animals", "items": ["cat", "dog"]}, {"title": "Foods", "items": ["pie", "jam"]}]}',
        '[["category", "word"], ["animals", "cat"], ["animals", "dog"], ["foods", "pie"], ["foods", "jam"]]',
        "animals: [cat, dog]\nfoods:\n- pie # yum\n- 'jam'",
        "animals:\n  - cat # pet\n  - dog\nfoods:\n  - pie\n  - jam",
        "categories:\n  - name: animals\n    words:\n      - cat\n      - dog\n  - name: foods\n    words: [pie, jam]",
        "animals:\n  easy: &e [cat]\n  hard:\n    - dog\nfoods:\n  easy:\n    - pie\n    - jam",
        "# Animals\ncat\ndog\n\n# Foods\npie\njam",
        "---\ntitle: Mine\n---\n\n# Mine\n## 🐾 Animals\n### Easy\n* cat\n### Hard\n* dog\n## Foods (2)\n* pie\n* jam",
        "## Animals\n\ncat, dog\n\n## Foods\n\npie, jam.",
        "Animals\n=======\ncat\ndog\n\nFoods\n=====\npie\njam",
        "**Animals**\n- cat\n- dog\n\n**Foods:**\n- pie\n- jam",
        "- Animals\n  - cat\n  - dog\n- Foods\n  - pie\n  - jam",
        "Animals\n1. cat\n2. dog\nFoods\n1. pie\n2. jam",
        "- **Animals**: cat, dog\n- **Foods**: pie, jam",
        "Animals - cat, dog\nFoods - pie, jam",
        "| Animals | Foods |\n| --- | --- |\n| cat | pie |\n| dog | jam |",
        "# Bank\n\nTwo columns of words.\n\n| Animals | Foods |\n|:--|--:|\n| cat | pie |\n| dog | jam |",
        'category,words\nanimals,"cat, dog"\nfoods,"pie, jam"',
        "Category,Word 1,Word 2\nanimals,cat,dog\nfoods,pie,jam",
        "let options = {animals: ['Cat', 'Dog'], foods: ['Pie', 'Jam']};\nlet winCount = 0;",
        "## Animals\nSome of these are pets\ncat\ndog\n## Foods\npie\njam",
        "## Animals\nRevision\n- cat\n- dog\n## Foods\n- pie\n- jam",
        "Our bank\n\nAnimals\ncat\ndog\n\nFoods\npie\njam",
        "ANIMALS\nCat\nDog\n\nFOODS\nPie\nJam",
        "Category;Word\n---;---\nanimals;cat.\nanimals;dog\nfoods;pie\nfoods;jam",
        "Animals\n1 cat\n2 dog\n\nFoods\n1 pie\n2 jam",
        "Category: Animals\ncat\ndog\n\nCategory: Foods\npie\njam",
        "Category: Animals\nWords: cat, dog\nCategory: Foods\nWords: pie, jam",
        "Animals\n\tcat\n\tdog\nFoods\n\tpie\n\tjam",
        "# Words\n\nA list for class.\n\n## Animals\n\ncat, dog\n\n## Foods\n\npie, jam\n\nUse it as you like.",
        "Animals,\n,cat\n,dog\nFoods,\n,pie\n,jam",
        "Animals   Foods\ncat       pie\ndog       jam",
        "animals,cat\n,dog\nfoods,pie\n,jam",
    ],
    "cat (It purrs)": ["Word: cat\nHint: It purrs", "Word: cat, Clue: It purrs"],
    CLUED: [
        "const words = [{word: 'cat', hint: 'It purrs', level: Level.Easy}, {word: 'dog', hint: `It barks`}];",
        "const words = ['cat', 'dog'];\nconst hints = ['It purrs', 'It barks'];",
        "const words = {cat: 'It purrs', dog: 'It barks'};",
        "const q = [['cat', 'It purrs'], ['dog', 'It barks']];",
        "WORDS = {'cat': 'It purrs', 'dog': 'It barks'}",
        "WORDS = [Word('cat', 'It purrs'), Word('dog', 'It barks')]",
        'Word[] words = {new Word("cat", "It purrs"), new Word("dog", "It barks")};',
        '[{"question": "It purrs", "answer": "cat"}, {"question": "It barks", "answer": "dog"}]',
        '{"cat": {"hint": "It purrs"}, "dog": {"hints": ["It barks"]}}',
        '[{"animal": "cat", "clue": "It purrs"}, {"animal": "dog", "clue": "It barks"}]',
        "- word: cat\n  clue: It purrs\n- word: dog\n  clue: >\n    It\n    barks",
        "cat: It purrs\ndog: It barks",
        "Word: cat\nHint: It purrs\n\nWord: dog\nHint: It barks",
        "1. **Word:** cat\n   **Clue:** It purrs\n2. **Word:** dog\n   **Clue:** It barks",
        "Q: It purrs\nA: cat\nQ: It barks\nA: dog",
        "cat (n.) It purrs\ndog (noun): It barks",
        "cat     It purrs\ndog     It barks",
        "1 cat - It purrs\n2 dog - It barks",
        "Word,Part of speech,Definition\ncat,noun,It purrs\ndog,noun,It barks",
        "WORDS = [Word('cat', hint='It purrs'), Word('dog', hint='It barks')]",
        "var words = [['cat'], ['dog']];\nvar hints = [['It purrs'], ['It barks']];",
        "cat- It purrs\ndog- It barks",
        "* cat (hint: It purrs)\n* dog (hint: It barks)",
        "cat\n: It purrs\n\ndog\n: It barks",
        "Word,Clue,,Word,Clue\ncat,It purrs,,dog,It barks",
        "cat = It purrs\ndog = It barks",
        "cat (It purrs)\ndog (It barks)",
        "cat | It purrs\ndog | It barks",
        "1. **Cat** – It purrs\n2. **Dog** – It barks",
        "- **Cat:** It purrs\n- **Dog:** It barks",
        "Word - Meaning\ncat - It purrs\ndog - It barks",
        "It purrs\tcat\nIt barks\tdog",
        '{"questions": [{"q": 1, "clue": "It purrs", "answer": "cat"}, {"clue": "It barks", "answer": "dog"}]}',
        '[{"pet": "cat", "fact": "It purrs"}, {"pet": "dog", "fact": "It barks"}]',
        "Animal,Fact\ncat,It purrs\ndog,It barks",
        "#,Vocabulary Word,Definition\n1,cat,It purrs\n2,dog,It barks",
        "Word | Clue\n--- | ---\ncat | It purrs\ndog | It barks",
    ],
    BOTH: [
        "animals,cat,It purrs\nanimals,dog,It barks\nfoods,pie,It is baked",
        "Word: cat, Hint: It purrs, Category: animals\nWord: dog, Hint: It barks, Category: animals\nWord: pie, Hint: It is baked, Category: foods",
        "Topic: animals\nQ: It purrs\nA: cat\nQ: It barks\nA: dog\nTopic: foods\nQ: It is baked\nA: pie",
        "const w = [{word: 'cat', category: C.Animals, hint: 'It purrs'}, {word: 'dog', hint: 'It barks', category: C.Animals}, {word: 'pie', category: C.FOODS, hint: 'It is baked'}];",
        "cat;It purrs;animals\ndog;It barks;animals\npie;It is baked;foods",
        "[animals]\ncat - It purrs\ndog - It barks\n[foods]\npie - It is baked",
        "Animals:\ncat: It purrs\ndog: It barks\nFoods:\npie: It is baked",
        "animals:\n  cat: It purrs\n  dog: It barks\nfoods:\n  pie: It is baked",
        "animals:\n  - cat: It purrs\n  - dog: It barks\nfoods:\n  - pie: It is baked",
        "## Animals\n|Word|Hint|\n|-|-|\n|cat|It purrs|\n|dog|It barks|\n## Foods\n|Hint|Word|\n|-|-|\n|It is baked|pie|",
        "b = {'animals': [('cat', 'It purrs'), ('dog', 'It barks')], 'foods': [('pie', 'It is baked')]}",
        '{"animals": [{"name": "cat", "hint": "It purrs"}, {"name": "dog", "hint": "It barks"}],'
        ' "foods": [{"name": "pie", "hint": "It is baked"}]}',
    ],
    "cat (It purrs a lot; It has whiskers), dog (It barks all day)": [
        '{"cat": ["It purrs a lot", "It has whiskers"], "dog": ["It barks all day"]}',
        "cat\nIt purrs a lot; It has whiskers\ndog\nIt barks all day",
        "1. **Cat**\n   It purrs a lot; It has whiskers\n2. **Dog**\n   It barks all day",
        "## Cat\nIt purrs a lot; It has whiskers\n## Dog\nIt barks all day",
    ],
    "cat, dog (a pet that barks), owl, hen": [
        f"cat\ndog{mark}a pet that barks\nowl\nhen"
        for mark in (" - ", ": ", "\t", ";", ", ", " = ", "::", " / ")
    ],
    "star wars: a new hope, jaws, alien": ["Star Wars: A New Hope\nJaws\nAlien"],
    "actions speak louder than words, break a leg": ["Actions speak louder than words\nBreak a leg"],
    "cat": ['[{"word": "cat", "pos": "noun", "freq": 9, "stem": "cat", "rank": 2}]'],
    "an, as, at, be, by, do, go, he, if, in": ["an as at be by do go he if in"],
    "ant, bat, cat, cow, dog, eel, elk, emu, fox": ["ant bat cat cow dog eel elk emu fox"],
    "12 angry men, 101 dalmatians, jaws": ["12 Angry Men\n101 Dalmatians\nJaws"],
    "apollo 13, rocky 2, up": ["Apollo 13\nRocky 2\nUp"],
    "jaws, the lord of the rings, up, gone with the wind, alien, heat": [
        "Jaws\nThe Lord of the Rings\nUp\nGone with the Wind\nAlien\nHeat"
    ],
    "ice cream, hot dog": ["const words = `ice cream\nhot dog`.split(/\\r?\\n/);", "ice  cream\nhot  dog"],
    "too many cooks will spoil the broth now, many hands make very light work": [
        "too many cooks will spoil the broth now\nmany hands make very light work"
    ],
    "go, be, ox, up": ["Word,Part of speech,Level\ngo,verb,1\nbe,verb,2\nox,noun,3\nup,verb,4"],
    "yes, no, null, on": ["words: [yes, no, null, on]"],
    "name, type, word, hint, category": ["name\ntype\nword\nhint\ncategory"],
    "easy come, easy go, first come, first served": ["Easy come, easy go\nFirst come, first served"],
    "cat (small, furry pet), dog (It barks)": ["word,clue\ncat,small, furry pet\ndog,It barks"],
}


def described(bank):
    groups = {name: [] for name in bank.categories}
    for entry in bank.entries:
        groups[entry.category].append(f"{entry.word} ({entry.clue})".removesuffix(" ()"))
    lines = (f"{name.lower()}: {', '.join(words)}" for name, words in groups.items())
    return " / ".join(lines).removeprefix("uncategorized: ")


@pytest.mark.parametrize(("expected", "text"), [(key, text) for key in SOURCES for text in SOURCES[key]])
def test_what_a_text_gives(read, expected, text):
    assert described(read(text)) == expected


def test_the_inner_names_can_be_the_categories():
    document = finish(open_text('{"animals": {"easy": ["cat"], "hard": ["lynx"]}}'))
    assert described(finish(arrange(document, "subcategories"))) == "easy: cat / hard: lynx"


def test_spaces_can_stand_between_the_words():
    assert (
        described(finish(arrange(finish(open_text("cat dog\nowl\nbat emu")), "spaces")))
        == f"{PLAIN}, bat, emu"
    )


@pytest.mark.parametrize("quote", ["'", "`"])
def test_a_literal_too_long_for_json5_is_read_whole(read, quote):
    records = "".join(f"{{word: {quote}cat{quote}, hint: 'It\\'s a pet'}},\n" for _ in range(3000))
    bank = read(f"export const bank = {{pets: [{records}], foods: ['pie']}};")
    assert (len(bank.entries), bank.categories, bank.entries[-2].clue) == (
        3001,
        ("pets", "foods"),
        "It's a pet",
    )


def test_a_list_that_is_left_out_is_reported(read):
    assert read("words = ['cat', 'dog']\ncheers = ['hooray']").left_out[0] == (
        "hooray",
        "in the list “cheers”",
    )


def test_nothing_in_a_file_is_run(read, tmp_path):
    call = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert described(read(f"{call}\nwords = ['cat', 'dog', 'owl']\nx = {call}")) == PLAIN
    assert not list(tmp_path.iterdir())


ALIASES = "a0: &a0 [cat]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.rb", "WORDS = File.readlines('a.txt')", "paste them"),
        ("", "import os\ndef main():\n    print('hello')", "paste them"),
        ("a.csv", "Category,Word,Clue", "holds no words"),
        ("a.yml", "a:\n  - cat\n b: [", "Line 3: the YAML is broken"),
        ("a.yml", "a: !!python/object/apply:os.getcwd []", "Line 1: the YAML has the tag"),
        ("a.yml", "a: &a [cat, *a]", "nothing to stand for"),
        ("a.yml", ALIASES, "aliases followed"),
        ("a.yml", f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 600}]", "aliases followed"),
        ("a.yml", "a: " + "[" * 500, "too deeply"),
        ("a.js", "a = " + "[" * 5000, "too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(name, text, message):
    with pytest.raises(InputError, match=message):
        finish(read_bank(text.encode(), name))
