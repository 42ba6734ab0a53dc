"""Made-up chats, in the forms that chat apps give them."""

from datetime import date, timedelta
from random import Random

SQUARES = str.maketrans("byg", "⬛🟨🟩")
FORMS = {
    "iPhone, German": "[{day:%d.%m.%y}, 08:15:02] {name}: {text}",
    "iPhone, American": "\u200e[{day.month}/{day.day}/{day:%y}, 8:15:02\u202fAM] ~\u202f{name}: {text}",
    "WhatsApp's web page": "[08:15, {day:%d/%m/%Y}] {name}: {text}",
    "Android, British": "{day:%d/%m/%Y}, 08:15 - {name}: {text}",
    "Android, American": "{day.month}/{day.day}/{day:%y}, 8:15\u202fPM - {name}: {text}",
    "Android, Brazilian": "{day:%d/%m/%Y} 8:15 da manhã - {name}: {text}",
    "Android, French": "{day:%d/%m/%Y} à 08:15 - {name}: {text}",
    "Android, Finnish": "{day.day}.{day.month}.{day.year} klo 8.15 - {name}: {text}",
    "Android, Swedish": "{day:%Y-%m-%d} 08:15 - {name}: {text}",
    "Android, Korean": "{day.year}. {day.month}. {day.day}. 오전 8:15 - {name}: {text}",
    "Android, with the month's name": "{day.day} {day:%b %Y}, 08:15 - {name}: {text}",
    "Telegram": "{name}, [{day:%d.%m.%y} 08:15]\n{text}\n",
    "Discord": "{name} — {day:%m/%d/%Y} 8:15 AM\n{text}",
    "Discord, today": "{name} — Today at 8:15 AM\n{text}",
    "Discord, with a badge": "{name}\nOP\n — Yesterday at 20:15\n{text}",
    "Discord, compact": "[8:15 AM]{name}: {text}",
    "Slack": "{name}  8:15 AM\n{text}",
    "Slack, on two lines": "{name}\n  8:15 AM\n{text}\n",
    "Slack, with a status": "{name}\n:house_with_garden:  8:15 AM\n{text}",
    "Slack, in brackets": "{name}  [8:15 AM]\n{text}",
    "typed": "{name}: {text}",
}


def result(number, score, heading="Wordle {number:,} {score}/6"):
    rows = ["bybbg"] * (score - 1) + ["ggggg"] if score else ["bybbg"] * 6
    return "\n".join(
        [heading.format(number=number, score=score or "X"), "", *(row.translate(SQUARES) for row in rows)]
    )


def chat(posts, form=FORMS["iPhone, German"], first_day=date(2021, 6, 19)):
    """Each post has a name, a puzzle's number, and a score or a text."""
    lines = (
        form.format(
            day=first_day + timedelta(number),
            name=name,
            text=said if isinstance(said, str) else result(number, said),
        )
        for name, number, said in posts
    )
    return "\n".join(lines) + "\n"


def long_chat(days, players):
    chance = Random(1)
    posts = (
        (f"Player {player}", number, said)
        for number in range(1, days + 1)
        for player in range(players)
        for said in (
            chance.choice([2, 3, 3, 4, 4, 4, 5, 6, None]),
            "Well done, see you at 7:30: bring the cake",
        )
    )
    return chat(posts)
