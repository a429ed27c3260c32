"""English numbers in words."""

import re

from peiban.language.numerals import speller
from peiban.language.numerals.speller import NUMBER, Rule, Speller, after, before

_FRACTION = r"(?:(?<![\d,.])(\d{1,2}) (?=[1-3]/[2-4]\b))?(\d+)/(\d+)"
_MERIDIEM = r" ?([AaPp])(?:\.[Mm](?:\.(?=,| [a-z]))?|[Mm])(?![A-Za-z])"


class English(Speller):
    def __init__(self) -> None:
        super().__init__("en")

    def rules(self) -> list[Rule]:
        months, units = self.any_of("months"), self.any_of("units")
        scales = "|".join(self.words["scales"].values())
        return [
            (r"(?<![\w.])\.(?=\d)", lambda m: "0."),
            (speller.DATE, self._date),
            (speller.TELEPHONE, lambda m: self._dial(m[0])),
            (rf"({self.any_of('money')}) ?({NUMBER})( (?:{scales})\b)?", self._money),
            (rf"(?<![\d:.])(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))?{_MERIDIEM}", self._meridiem),
            (speller.CLOCK + "(?: o'clock)?", self._clock),
            (rf"(?<=\b{self.words['at']} )(1[0-2]|0?[1-9])\.([0-5]\d)(?![\d%°])", self._dotted),
            (r"(?<![\d,.])\d{3}[ -]\d{3,4}(?!\d)", self._short_telephone),
            (r"(?<![\w.])-(?=\d)", lambda m: self.form("minus")),
            (r"(?<=\d) ?[-–~] ?(?=\d)", lambda m: self.form("range", "", "")),
            (rf"{_FRACTION}(?: ?({units})(?![A-Za-z]))?", self._fraction),
            (rf"({NUMBER}) ?({units})(?![A-Za-z])(/(?=\d))?", self._measure),
            (rf"({NUMBER})(?:st|nd|rd|th)\b", lambda m: self._ordinal(m[1])),
            (rf"\b({months}) ([12]?\d|3[01])\b(?![.,]\d)", self._day),
            (r"'?\b(\d{1,3}0)'?s\b", self._decade),
            (NUMBER, self._plain),
        ]

    def _whole(self, value: int) -> str:
        if value < 20:
            return str(self.words["small"][value])
        if value < 100:
            tens = str(self.words["tens"][value // 10 - 2])
            return f"{tens}-{self._whole(value % 10)}" if value % 10 else tens
        scale = max(scale for scale in self.words["scales"] if scale <= value)
        head, rest = f"{self._whole(value // scale)} {self.words['scales'][scale]}", value % scale
        if 0 < rest < 100:
            return self.form("and", head, self._whole(rest))
        return f"{head} {self._whole(rest)}" if rest else head

    def _digits(self, digits: str) -> str:
        return " ".join(self._whole(int(digit)) for digit in digits)

    def _dial(self, number: str) -> str:
        return ", ".join(self._digits(group) for group in re.findall(r"\d+", number))

    def _quantity(self, number: str) -> str:
        whole, _, decimals = number.replace(",", "").partition(".")
        words = self._digits(whole) if len(whole) > speller.MAX_DIGITS else self._whole(int(whole))
        return self.form("decimal", words, self._digits(decimals)) if decimals else words

    def _in_pairs(self, first: int, second: int) -> str:
        """As years and times are said: nineteen oh five."""
        if second == 0:
            return self.form("hundred", self._whole(first))
        if second < 10:
            return self.form("oh", self._whole(first), self._whole(second))
        return f"{self._whole(first)} {self._whole(second)}"

    def _year(self, year: int) -> str:
        return self._whole(year) if year % 1000 < 10 else self._in_pairs(*divmod(year, 100))

    def _ordinal(self, number: str) -> str:
        def last(word: re.Match[str]) -> str:
            return self.words["ordinals"].get(word[0]) or re.sub("y$", "ie", word[0]) + "th"

        return re.sub(r"\w+$", last, self._quantity(number))

    def _date(self, match: re.Match[str]) -> str:
        month = self.words["months"][int(match[2]) - 1]
        return self.form("date", month, self._ordinal(match[3]), self._year(int(match[1])))

    def _day(self, match: re.Match[str]) -> str:
        return f"{match[1]} {self._ordinal(match[2])}"

    def _decade(self, match: re.Match[str]) -> str:
        words = self._year(int(match[1])) if len(match[1]) == 4 else self._whole(int(match[1]))
        return re.sub("y$", "ie", words) + "s"

    def _count(self, number: str, names: list[str]) -> str:
        return f"{self._quantity(number)} {names[number.lstrip('0') != '1']}"

    def _measure(self, match: re.Match[str]) -> str:
        words = self._count(match[1], self.words["units"][match[2]])
        return self.form("per", words, "") if match[3] else words

    def _money(self, match: re.Match[str]) -> str:
        names = self.words["money"][match[1]]
        whole, _, cents = match[2].partition(".")
        if match[3]:
            return f"{self._quantity(match[2])}{match[3]} {names[1]}"
        if len(cents) != 2:
            return self._count(match[2], names)
        if cents == "00":
            return self._count(whole, names)
        small = self._count(cents, names[2:])
        return self.form("and", self._count(whole, names), small) if whole != "0" else small

    def _meridiem(self, match: re.Match[str]) -> str:
        hour, minute = int(match[1]), int(match[2] or 0)
        time = self._in_pairs(hour, minute) if minute else self._whole(hour)
        return self.form("morning" if match[3] in "Aa" else "afternoon", time)

    def _clock(self, match: re.Match[str]) -> str:
        hour, minute = int(match[1]), int(match[2])
        late = 12 < hour < 24
        twelve = hour % 12 or 12
        time = self._in_pairs(twelve, minute) if minute else self._whole(twelve)
        if late or hour in (0, 24):
            return self.form("afternoon" if late else "morning", time)
        return time if minute else self.form("o_clock", time)

    def _dotted(self, match: re.Match[str]) -> str:
        """Britain writes "at 8.30". A dose such as "at 1.25 mg" is left for its own rule."""
        measured = re.match(rf"(?:{self.any_of('units')})(?![A-Za-z])", after(match))
        return match[0] if measured or self._is_counted(match) else self._clock(match)

    def _fraction(self, match: re.Match[str]) -> str:
        words = self.words["fractions"].get(f"{match[2]}/{match[3]}") or self.form(
            "over", self._quantity(match[2]), self._quantity(match[3])
        )
        words = self.form("and", self._quantity(match[1]), words) if match[1] else words
        if not match[4]:
            return words
        several = bool(match[1]) or f"{match[2]}/{match[3]}" not in self.words["fractions"]
        return f"{words} {self.words['units'][match[4]][several]}"

    def _is_counted(self, match: re.Match[str]) -> bool:
        return bool(re.match(rf"-?(?:{self.words['counted']})\b", after(match), re.IGNORECASE))

    def _is_dialled(self, match: re.Match[str]) -> bool:
        asked = re.search(rf"\b(?:{self.words['dialling']})\b", before(match), re.IGNORECASE)
        return bool(asked or match[0] in self.words["services"]) and not self._is_counted(match)

    def _short_telephone(self, match: re.Match[str]) -> str:
        return self._dial(match[0]) if self._is_dialled(match) else match[0]

    def _plain(self, match: re.Match[str]) -> str:
        number, counted = match[0], self._is_counted(match)
        if re.fullmatch(r"1[1-9]\d\d|20\d\d", number) and not counted:
            dialled = re.search(rf"\b(?:{self.words['dialling']}) $", before(match), re.IGNORECASE)
            words = self._digits(number) if dialled else self._year(int(number))
        elif (number.isdigit() and len(number) > 2 and self._is_dialled(match)) or (
            speller.is_code(number) and not counted
        ):
            words = self._digits(number)
        else:
            words = self._quantity(number)
        return words

    def spell_out(self, text: str) -> str:
        # B12 is two words.
        text = re.sub(r"(?<=[^\W\d])(?=\d)", " ", text)
        suffix = f"(?:st|nd|rd|th|s|[AaPp]\\.?[Mm]|{self.any_of('units')})\\b"
        return super().spell_out(re.sub(rf"(?<=\d)(?!{suffix})(?=[^\W\d])", " ", text))
