"""Mandarin numbers in characters."""

import re

from peiban.language.folding import converter, fold
from peiban.language.numerals import speller
from peiban.language.numerals.speller import NUMBER, Rule, Speller, after, before
from peiban.types import Language

_DASH = " ?[-–~] ?"
_CUE_CHARACTERS = 8


class Chinese(Speller):
    def __init__(self, language: Language) -> None:
        super().__init__("zh")
        if language is Language.ZH_CN:
            simplify = converter("t2s").convert
            self.words["pair"] = simplify(self.words["pair"])
            for table in ("scales", "forms", "money", "units"):
                self.words[table] = {key: simplify(word) for key, word in self.words[table].items()}
        self._one: str = self.words["dialled_one"][language.value]

    def rules(self) -> list[Rule]:
        money, units = self.words["money"], self.words["units"]
        return [
            (speller.DATE, self._date),
            (speller.TELEPHONE, lambda m: self._dial(m[0])),
            (rf"({self.any_of('money')}) ?({NUMBER})", lambda m: m[2] + money[m[1]]),
            (rf"(?<=\d) ?({self.any_of('units')})(?![A-Za-z])", lambda m: units[m[1]]),
            (r"(?<![\d.])\d{3,4}[ -]\d{3,4}(?!\d)", self._short_telephone),
            (rf"(?<![\d.,])({NUMBER})%?{_DASH}({NUMBER}) ?%", self._percent_range),
            (rf"(?<=[\d%]){_DASH}(?=\d)", lambda m: self.form("range", "", "")),
            (speller.CLOCK, self._clock),
            (r"(?<![A-Za-z\d])-(?=\d)", self._minus),
            (rf"({NUMBER}) ?%", lambda m: self.form("percent", self._quantity(m[1]))),
            (r"(\d+) ?/ ?(\d+)", self._fraction),
            (r"(?<=\d):(?=\d)", lambda m: self.form("ratio", "", "")),
            (NUMBER, self._plain),
        ]

    def _digits(self, digits: str) -> str:
        return "".join(self.words["digits"][int(digit)] for digit in digits)

    def _dial(self, number: str) -> str:
        groups = "，".join(self._digits(group) for group in re.findall(r"\d+", number))
        return groups.replace(self._digits("1"), self._one)

    def _whole(self, value: int, leading: bool = True) -> str:
        if value < 10:
            return self._digits(str(value))
        scale = max(scale for scale in self.words["scales"] if scale <= value)
        count, rest = divmod(value, scale)
        if count == 2 and (scale >= 1000 or (scale == 100 and leading)):
            head = self.words["pair"]
        else:
            head = "" if (count, scale, leading) == (1, 10, True) else self._whole(count, leading)
        gap = self._digits("0") if 0 < rest < scale // 10 else ""
        return f"{head}{self.words['scales'][scale]}{gap}{self._whole(rest, False) if rest else ''}"

    def _quantity(self, number: str) -> str:
        whole, _, decimals = number.replace(",", "").partition(".")
        words = self._digits(whole) if len(whole) > speller.MAX_DIGITS else self._whole(int(whole))
        return self.form("decimal", words, self._digits(decimals)) if decimals else words

    def _date(self, match: re.Match[str]) -> str:
        month, day = self._quantity(match[2]), self._quantity(match[3])
        return self.form("date", self._digits(match[1]), month, day)

    def _clock(self, match: re.Match[str]) -> str:
        hour = self.words["pair"] if int(match[1]) == 2 else self._quantity(match[1])
        if match[2] in ("00", "30"):
            return self.form("hour" if match[2] == "00" else "half_past", hour)
        minute = self._digits(match[2]) if match[2][0] == "0" else self._quantity(match[2])
        return self.form("time", hour, minute)

    def _percent_range(self, match: re.Match[str]) -> str:
        return self.form("percent", self.form("range", *map(self._quantity, match.groups())))

    def _minus(self, match: re.Match[str]) -> str:
        degrees = re.match(NUMBER + self.words["units"]["°"], after(match))
        return self.form("below_zero" if degrees else "minus")

    def _fraction(self, match: re.Match[str]) -> str:
        top, bottom = self._quantity(match[1]), self._quantity(match[2])
        proper = len(match[2]) == len(match[1]) == 1 and match[1] < match[2]
        return self.form("fraction" if proper else "over", top, bottom)

    def _precedes(self, table: str, match: re.Match[str]) -> bool:
        return bool(re.match(self.words[table], fold(after(match))))

    def _is_dialled(self, match: re.Match[str]) -> bool:
        if self._precedes("counted", match) and not self._is_service(match):
            return False
        lately = fold(before(match))[-_CUE_CHARACTERS:]
        if re.search(self.words["dialling"], lately):
            return not self._precedes("named", match)
        return match[0] in self.words["services"] and not re.search(self.words["measured"], lately)

    def _is_service(self, match: re.Match[str]) -> bool:
        """打119對嗎 and 打120人就來了 count nothing, though 對 and 人 can be measure words."""
        asked = re.search(f"(?:{self.words['dialling']}) ?$", fold(before(match)))
        return bool(asked) and match[0] in self.words["services"]

    def _short_telephone(self, match: re.Match[str]) -> str:
        return self._dial(match[0]) if self._is_dialled(match) else match[0]

    def _plain(self, match: re.Match[str]) -> str:
        number, counted = match[0], self._precedes("counted", match)
        if re.fullmatch(r"1[89]\d\d|20\d\d", number) and self._precedes("year", match):
            return self._digits(number)
        if (number.isdigit() and len(number) > 2 and self._is_dialled(match)) or (
            speller.is_code(number) and not counted
        ):
            return self._dial(number)
        if re.fullmatch(r"0\d", number) and counted:
            return self._digits(number)
        in_a_row = re.search(f"(?:{self.words['ordinal']}) ?$", fold(before(match)))
        up_to = self.form("range", "", NUMBER)
        onward = re.match(f"{up_to} ?(?:{self.words['counted']})", fold(after(match)))
        if number == "2" and (counted or onward) and not in_a_row:
            return str(self.words["pair"])
        return self._quantity(number)
