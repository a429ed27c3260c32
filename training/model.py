"""BERT with an attention cache, and the classifier's and generator's heads on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from peiban.dialogue import layout
from peiban.types import Act, Emotion, Experience

DROPOUT = 0.1


@dataclass(frozen=True)
class Shape:
    pieces: int
    own_words: int
    layers: int
    width: int = 768
    heads: int = 12
    epsilon: float = 1e-12


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.heads, self.head_width = shape.heads, width // shape.heads
        self.project = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, shape.epsilon)
        self.widen = nn.Linear(width, 4 * width)
        self.narrow = nn.Linear(4 * width, width)
        self.output_norm = nn.LayerNorm(width, shape.epsilon)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, x: Tensor, mask: Tensor, past: Sequence[Tensor]) -> tuple[Tensor, ...]:
        query, key, value = self.project(x).split(self.heads * self.head_width, -1)
        keys = torch.cat([past[0], key], 1) if past else key
        values = torch.cat([past[1], value], 1) if past else value
        split = [
            each.reshape(x.shape[0], -1, self.heads, self.head_width).transpose(1, 2)
            for each in (query, keys, values)
        ]
        scores = split[0] @ split[1].transpose(2, 3) * self.head_width**-0.5 + mask[:, None]
        attended = (self.dropout(scores.softmax(-1)) @ split[2]).transpose(1, 2).flatten(2)
        x = self.attention_norm(x + self.dropout(self.merge(attended)))
        x = self.output_norm(x + self.dropout(self.narrow(functional.gelu(self.widen(x)))))
        return x, key, value


class Bert(nn.Module):
    """The mask decides whether it reads in both directions or writes from left to right."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.pieces = nn.Embedding(shape.pieces, shape.width)
        self.roles = nn.Embedding(len(layout.ROLES), shape.width)
        self.positions = nn.Embedding(layout.POSITIONS, shape.width)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.dropout = nn.Dropout(DROPOUT)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))

    def forward(
        self, ids: Tensor, roles: Tensor, positions: Tensor, mask: Tensor, *past: Tensor
    ) -> tuple[Tensor, ...]:
        """The states, then each layer's new keys and values."""
        x = self.pieces(ids) + self.roles(roles) + self.positions(positions)
        x = self.dropout(self.norm(x))
        cache: list[Tensor] = []
        for index, layer in enumerate(self.layers):
            x, *added = layer(x, mask, past[2 * index : 2 * index + 2])
            cache += added
        return x, *cache


class ClassifierHeads(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.pool = nn.Sequential(
            nn.Dropout(DROPOUT), nn.Linear(shape.width, shape.width // 3), nn.GELU()
        )
        self.emotion = nn.Linear(shape.width // 3, len(Emotion))
        self.experience = nn.Linear(shape.width // 3, len(Experience))
        self.act = nn.Linear(shape.width // 3, len(Act))
        self.edges = nn.Linear(shape.width, 2)

    def forward(self, states: Tensor, hers: Tensor) -> tuple[Tensor, ...]:
        """Scores for the three labels, and for each token as the topic's first and last."""
        weights = hers[..., None].to(states.dtype)
        pooled = self.pool(states[:, 0] / 2 + (states * weights).sum(1) / weights.sum(1))
        return self.emotion(pooled), self.experience(pooled), self.act(pooled), self.edges(states)


class GeneratorHeads(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.pointer_width = shape.width // 6
        self.transform = nn.Linear(shape.width, shape.width)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.words = nn.Linear(shape.width, shape.own_words)
        self.query = nn.Linear(shape.width, self.pointer_width)
        self.copy_key = nn.Linear(shape.width, self.pointer_width)
        self.slot_key = nn.Linear(shape.width, self.pointer_width)
        self.critic = nn.Linear(shape.width, 1)

    def forward(self, states: Tensor, read: Tensor) -> tuple[Tensor, ...]:
        """Scores for each own word, for copying each token that was read, for placing the slot
        that starts there, and (at [END]) for the whole reply being sound."""
        words = self.words(self.norm(functional.gelu(self.transform(states))))
        query = self.query(states) * self.pointer_width**-0.5
        copies = query @ self.copy_key(read).transpose(1, 2)
        places = query @ self.slot_key(read).transpose(1, 2)
        return words, copies, places, self.critic(states)[..., 0]


class Model(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.bert = Bert(shape)
        self.classifier = ClassifierHeads(shape)
        self.generator = GeneratorHeads(shape)


class Discriminator(nn.Module):
    """Tells written replies from generated ones, and names the emotion that a reply answers."""

    def __init__(self, bert: Bert) -> None:
        super().__init__()
        self.bert = bert
        self.written = nn.Linear(bert.pieces.embedding_dim, 1)
        self.emotion = nn.Linear(bert.pieces.embedding_dim, len(Emotion))

    def forward(self, ids: Tensor, roles: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        positions = torch.arange(ids.shape[1], device=ids.device).expand_as(ids)
        first = self.bert(ids, roles, positions, mask)[0][:, 0]
        return self.written(first)[:, 0], self.emotion(first)
