"""Train the reader on top of the shipped BERT: python -m training.reader.train zh|en"""

import argparse
import hashlib
import json
import logging
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from peiban import resources
from peiban.dialogue import layout
from peiban.dialogue.bert import HIDDEN, Card
from peiban.dialogue.classifier import WINDOW
from peiban.dialogue.shades import SHADES
from peiban.dialogue.slots import Lexicon
from peiban.types import INTENTS, Language
from training import export
from training.dialogues import EMOTIONS
from training.reader import lines
from training.reader.features import features
from training.reader.lines import Line
from training.reader.model import Reader
from training.recovery import recover

log = logging.getLogger(__name__)
_IGNORED = -100
_PASSES = {"intents": 3, "remarks": 2.5, "brighter": 3, "goemotions": 0.5, "dialogues": 0.5}
"""How often a line of each source is seen. The layers have learnt the dialogues already."""
_NEW = "new"
"""The source of the lines that a short round is for. They get three passes at any effort."""
_LEARNT = 0.08
"""A line whose loss was below this is left out of its next pass."""
_SMOOTHING = 0.08
_FLOOR = 0.37
_DROPOUT = 0.1


@dataclass(frozen=True)
class Recipe:
    seed: int = 1
    layers: int = 3
    batch: int = 32
    rate: float = 1.2e-4
    effort: float = 1.0
    """A factor on the number of passes."""
    again: bool = False
    """Whether this is another round, on top of the language's last finished run."""


@dataclass(frozen=True, eq=False)
class Sample:
    line: Line
    passage: layout.Passage
    rows: Tensor

    def span(self, span: lines.Span | None, may_lack: bool) -> tuple[int, int]:
        within = self.passage.indices(*span) if span else []
        none = 0 if may_lack else _IGNORED
        return (within[0], within[-1]) if within else (none, none)


def samples(card: Card, family: str, found: Sequence[Line], fork: int, work: Path) -> list[Sample]:
    lexicon = Lexicon(Language.EN if family == "en" else Language.ZH_TW)

    def lay_out(text: str) -> layout.Passage:
        whole = layout.passage(card.vocabulary, text, lexicon.extract(text), "")
        return whole if len(whole.spans) <= WINDOW else lay_out(text[: whole.spans[WINDOW - 1][1]])

    passages = [lay_out(line.text) for line in found]
    return list(map(Sample, found, passages, features(card, fork, passages, work)))


def inputs(batch: Sequence[Sample]) -> tuple[Tensor, Tensor]:
    rows = pad_sequence([each.rows for each in batch], batch_first=True).float()
    return rows, torch.tensor([len(each.passage.spans) + 1 for each in batch])


def _losses(reader: Reader, batch: Sequence[Sample]) -> tuple[Tensor, dict[str, list[float]]]:
    """Each line's loss, and for each head whether it was right on the lines with a label."""
    emotion, intent, edges, echo, shade = reader(*inputs(batch))
    right = torch.tensor([[name in each.line.emotions for name in EMOTIONS] for each in batch])
    felt, chances = right.any(-1), emotion.log_softmax(-1)
    feeling = -torch.lerp((chances + HIDDEN * ~right).logsumexp(-1), chances.mean(-1), _SMOOTHING)
    # Smoothing leaves a floor, which is taken off so that a learnt line has no loss.
    feeling = feeling - _FLOOR
    named = {name: index for index, name in enumerate(SHADES)}
    shades = torch.tensor([named.get(each.line.shade or "", _IGNORED) for each in batch])
    # Public posts have no intent label, but nearly all ask for nothing and are in no danger.
    intents = torch.tensor([INTENTS.index(each.line.intent or "none") for each in batch])
    topics = torch.tensor([each.span(each.line.topic, each.line.marked) for each in batch])
    # A dialogue's reply may leave out an echo that would have done.
    pairs = torch.tensor(
        [each.span(each.line.echo, each.line.source == "remarks") for each in batch]
    )
    echoes = (pairs[:, 0] * echo.shape[1] + pairs[:, 1]).clamp(min=_IGNORED)
    missed = partial(functional.cross_entropy, reduction="none")
    losses = (
        feeling * felt
        + 1.5 * missed(intent, intents)
        + 0.25 * missed(edges, topics).sum(-1)
        + 0.6 * missed(echo.flatten(1), echoes)
        + 0.5 * missed(shade, shades)
    )
    hits = {
        "emotion": right.gather(1, emotion.argmax(-1, True))[felt, 0],
        "intent": intent.argmax(-1) == intents,
        "echo": (echo.flatten(1).argmax(-1) == echoes)[echoes >= 0],
        "topic": (edges.argmax(1) == topics).all(-1)[topics[:, 0] >= 0],
        "shade": (shade.argmax(-1) == shades)[shades >= 0],
    }
    return losses, {name: each.tolist() for name, each in hits.items()}


def _batches(taught: Sequence[Sample], recipe: Recipe) -> list[list[Sample]]:
    """The whole run. Lines of like length go together, since padding costs as much as words."""
    chance = random.Random(recipe.seed)
    timed = []
    for each in taught:
        source = each.line.source
        passes = 3 if source == _NEW else _PASSES[source] * recipe.effort
        times = int(passes + chance.random())
        timed += [((turn + chance.random()) / times, each) for turn in range(times)]
    stream = [each for _, each in sorted(timed, key=lambda pair: pair[0])]
    batches = []
    for start in range(0, len(stream), 60 * recipe.batch):
        pool = sorted(stream[start : start + 60 * recipe.batch], key=lambda each: len(each.rows))
        groups = [pool[at : at + recipe.batch] for at in range(0, len(pool), recipe.batch)]
        batches += chance.sample(groups, len(groups))
    return batches


@torch.no_grad()
def measure(reader: Reader, held_out: Sequence[Sample]) -> dict[str, float]:
    hits: dict[str, list[float]] = defaultdict(list)
    for source in _PASSES:
        ours = sorted((s for s in held_out if s.line.source == source), key=lambda s: len(s.rows))
        for start in range(0, len(ours), 32):
            for head, found in _losses(reader, ours[start : start + 32])[1].items():
                hits[f"{source} {head}"] += found
    return {name: round(fmean(found), 3) for name, found in hits.items() if found}


def fit(reader: Reader, taught: Sequence[Sample], recipe: Recipe, checkpoint: Path) -> None:
    """Goes on from `checkpoint` if there is one."""
    batches = _batches(taught, recipe)
    fresh = nn.ModuleList([reader.intent, reader.echo, reader.heads, reader.shade])
    groups = [
        {"params": reader.layers.parameters(), "lr": recipe.rate},
        {"params": fresh.parameters(), "lr": 8 * recipe.rate},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    total = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.04 * total), (total - step) / (0.8 * total), 1)
    )
    learnt: set[str] = set()
    if checkpoint.exists():
        weights, moments, position, learnt = torch.load(checkpoint)
        reader.load_state_dict(weights)
        optimiser.load_state_dict(moments)
        schedule.load_state_dict(position)
    # Dropout in every layer would cost a sixth of the time, so only the input has it.
    reader.eval()
    dropout = reader.undo.register_forward_hook(lambda *seen: functional.dropout(seen[2], _DROPOUT))
    losses = []
    for step in range(schedule.last_epoch, total):
        optimiser.zero_grad()
        batch = [each for each in batches[step] if each.line.text not in learnt] or batches[step]
        each_loss = _losses(reader, batch)[0]
        loss = each_loss.sum() / recipe.batch
        learnt -= {each.line.text for each in batches[step]}
        learnt |= {s.line.text for s, x in zip(batch, each_loss, strict=True) if x < _LEARNT}
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if (step + 1) % 100 == 0 or step + 1 == total:
            log.info("step %d of %d: loss %.3f", step + 1, total, fmean(losses[-100:]))
            unfinished = checkpoint.with_suffix(".partial")
            states = [each.state_dict() for each in (reader, optimiser, schedule)]
            torch.save([*states, learnt], unfinished)
            unfinished.replace(checkpoint)
    dropout.remove()


def train(folder: Path, family: str, found: Sequence[Line], recipe: Recipe, work: Path) -> None:
    """Add a reader to the models in `folder`."""
    torch.manual_seed(recipe.seed)
    torch.set_flush_denormal(True)
    card = Card.load(folder)
    fork = card.layers - recipe.layers
    made = samples(card, family, found, fork, work)
    taught = [each for each in made if not each.line.held_out]
    reader = Reader(recover(folder), fork)
    finished = work / f"{family}.pt"
    if recipe.again:
        reader.load_state_dict(torch.load(finished), strict=False)
    run = hashlib.sha256(f"{found} {recipe} {card.sha256['bert.onnx']}".encode()).hexdigest()
    fit(reader, taught, recipe, work / f"{family}-{run[:12]}.pt")
    torch.save(reader.state_dict(), finished)
    held_out = measure(reader, [each for each in made if each.line.held_out])
    log.info("held out: %s", json.dumps(held_out))
    described = {
        "fork": fork,
        "recipe": asdict(recipe),
        "trained_on": Counter(each.line.source for each in taught),
        "held_out": held_out,
    }
    export.add_reader(reader, described, inputs(taught[:: len(taught) // 48 or 1]), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=("zh", "en"))
    parser.add_argument("--public", type=Path, help="a folder with BRIGHTER and GoEmotions")
    parser.add_argument("--models", type=Path, default=resources.shipped("models"))
    parser.add_argument("--work", type=Path, default=Path("build/reader"))
    parser.add_argument("--effort", type=float, default=Recipe.effort)
    parser.add_argument("--again", action="store_true", help="another round on top of the last")
    parser.add_argument("--new", type=Path, nargs="+", default=[], help="files to dwell on")
    parser.add_argument("--rate", type=float, default=Recipe.rate)
    parser.add_argument("--seed", type=int, help="give each round another")
    given = parser.parse_args()
    if given.again and not (given.work / f"{given.family}.pt").exists():
        parser.error(f"{given.work} holds no finished round")
    if given.public and not any(given.public.glob(f"*_{given.family}.jsonl")):
        parser.error(f"{given.public} has no file such as brighter_{given.family}.jsonl")
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    found = lines.gather(given.family, given.public)
    found += [replace(line, source=_NEW) for line in lines.read(given.new) if not line.held_out]
    seed = given.seed or 1 + given.again
    recipe = Recipe(seed=seed, rate=given.rate, effort=given.effort, again=given.again)
    train(given.models / given.family, given.family, found, recipe, given.work)


if __name__ == "__main__":
    main()
