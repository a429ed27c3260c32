"""Five weeks of one life, stored as the companion stores them."""

import random
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from peiban.care import schedule
from peiban.store import reminders
from peiban.store.alerts import Acknowledge, CallOff, RaiseAlert
from peiban.store.consent import Consent
from peiban.store.deliveries import Address, Delivered
from peiban.store.doses import Dose
from peiban.store.reminders import EVERY_DAY, Occurrence, Record, Status
from peiban.store.transcripts import Complaint, Note
from peiban.types import AlertKind, Emotion

TAIPEI = ZoneInfo("Asia/Taipei")
SUNDAY = date(2025, 3, 16)
HOSTILE = (
    '<script>document.title="owned"</script><img src=x onerror="document.title=1"> '
    "{{7*7}} {name} %s =1+1 \"'</li></style><!-- \x1b[2J\u202e"
)
WORDS = {
    "en": (
        "The sweet peas have come up at last, the ones Arthur always liked.",
        "blood pressure pills",
    ),
    "zh-TW": ("陽台的九層塔長得好茂盛，晚上摘一把來炒蛋。", "吃血壓藥"),
    "zh-CN": ("阳台上的月季开了，跟老头子以前种的一个颜色。", "吃降压药"),
}
USUAL = {Emotion.NEUTRAL: 10, Emotion.JOY: 6, Emotion.WORRY: 2, Emotion.DISCOMFORT: 2}


def at(days_ago, hour=10, minute=0):
    return datetime.combine(SUNDAY - timedelta(days_ago), time(hour, minute), TAIPEI)


def configure(home, language="en", *contacts, more="", name="Grace"):
    head = f'language = "{language}"\nregion = "TW"\ntimezone = "Asia/Taipei"\n'
    tables = "".join(f"[[contacts]]\n{each}\n" for each in contacts)
    text = f"{head}{more}\n[person]\nname = '''{name}'''\n{tables}"
    (home / "config.toml").write_text(text, encoding="utf-8")


def chat(days, moods, each_day=12, words="", seed=0):
    chance = random.Random(seed)
    return [
        Note(at(day, 10, minute), words, emotion=emotion)
        for day in days
        for minute, emotion in enumerate(
            chance.choices(list(moods), list(moods.values()), k=each_day + chance.randint(-3, 3))
        )
    ]


def aches(topic, days):
    complaints = (Complaint(topic, topic),)
    return [Note(at(day, 15), emotion=Emotion.DISCOMFORT, complaints=complaints) for day in days]


def medicine(database, text, outcomes):
    """`outcomes` has a status for each of some days ago. None is one that was never spoken."""
    added = schedule.repeating(text, time(8), EVERY_DAY, at(0, 23))
    database.commit([reminders.Add(reminders.Reminder(**{**vars(added), "medicine": True}))])
    number, effects = reminders.active(database)[-1].id, []
    for day, status in outcomes.items():
        answered = at(day, 8, 1) if status not in (None, Status.MISSED) else None
        due, tries = at(day, 8), int(status is not None)
        it = Occurrence(
            number, due.date(), text, due, True, True, status or Status.MISSED, tries, 0, answered
        )
        effects += [Record(it), *[Dose(answered, True, text)] * (status is Status.DONE)]
    database.commit(effects)


def delivered(kind, moment, reason="", words="", to="Mei"):
    alert = RaiseAlert(kind, moment, reason, words)
    return [alert, Address(alert.key, (("r", to),)), Delivered(alert.key, "r", moment.timestamp())]


def live(database, language="en", words=None):
    """Four usual weeks, and a lonely one with a bad knee, a fall and two missed doses."""
    said, pills = (words, words) if words else WORDS[language]
    lonely = {**USUAL, Emotion.LONELINESS: 8, Emotion.SADNESS: 2, Emotion.ANGER: 1}
    database.commit(
        [
            Consent(keep=True, quote=True),
            *chat(range(34, 6, -1), USUAL),
            *chat((6, 5, 4, 2, 1, 0), lonely),
            Note(at(5, 18), said, emotion=Emotion.JOY),
            *aches("knee", (5, 4, 2, 1)),
            *aches("sleep", (20, 2)),
            *delivered(AlertKind.EMERGENCY, at(4, 6, 40), "fall", to=words or "Mei"),
            Acknowledge(1, at(4, 7)),
            *delivered(AlertKind.SCAM, at(2, 14)),
            CallOff(AlertKind.SCAM, at(2, 14, 5)),
            *delivered(AlertKind.MESSAGE, at(1, 19), words="a private message"),
            *delivered(AlertKind.MISSED_REMINDER, at(3, 8, 15), "missed", pills),
            Dose(at(3, 12), True, pills),
        ]
    )
    usual = dict.fromkeys(range(35), Status.DONE)
    medicine(
        database, pills, usual | {3: Status.MISSED, 2: Status.MISSED, 6: None, 5: Status.HEARD}
    )
