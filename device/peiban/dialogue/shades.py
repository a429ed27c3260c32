"""Shades of each emotion, which choose its words. training/remarks/README.md defines them."""

from peiban.types import Emotion

_LISTED = {
    Emotion.NEUTRAL: "value view habit plan done fact memory surprise",
    Emotion.JOY: "content delight relief pride thanks eager hope fond amused",
    Emotion.SADNESS: "grief letdown guilt shame decline hardship pity hurt resigned low",
    Emotion.LONELINESS: "missing alone forgotten",
    Emotion.WORRY: "fright nerves concern money burden dread",
    Emotion.ANGER: "nuisance wronged disapproval disgust envy",
    Emotion.DISCOMFORT: "pain tired sleepless unwell",
}
SHADES = {shade: emotion for emotion, listed in _LISTED.items() for shade in listed.split()}
"""In the order of the reader's scores."""
