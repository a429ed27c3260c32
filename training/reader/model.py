"""The reader: copies of BERT's top layers, and heads for what she feels, wants and tells."""

import copy

import torch
from torch import Tensor, nn

from peiban.dialogue.bert import HIDDEN
from peiban.dialogue.shades import SHADES
from peiban.types import INTENTS
from training.model import Model

_PAIR_WIDTH = 32


class Reader(nn.Module):
    """Forks from `model` at layer `fork`, and starts out computing what `model` does.

    bert.onnx gives no hidden states but its last. It does give each layer's attention keys and
    values, which are a linear map of that layer's input, so least squares gives the input back.
    """

    def __init__(self, model: Model, fork: int) -> None:
        super().__init__()
        width = model.shape.width
        self.layers = copy.deepcopy(model.bert.layers[fork:])
        project = self.layers[0].get_submodule("project").state_dict()
        inverse = torch.linalg.pinv(project["weight"][width:].double()).float()
        self.undo = nn.Linear(2 * width, width).requires_grad_(False)
        self.undo.load_state_dict({"weight": inverse, "bias": -inverse @ project["bias"][width:]})
        self.heads = copy.deepcopy(model.classifier)
        self.intent = nn.Sequential(
            nn.Linear(2 * width, 256), nn.GELU(), nn.Linear(256, len(INTENTS))
        )
        self.echo = nn.Sequential(
            nn.Linear(width, 256), nn.GELU(), nn.Linear(256, 2 + 2 * _PAIR_WIDTH)
        )
        self.shade = nn.Sequential(nn.Linear(width, 256), nn.GELU(), nn.Linear(256, len(SHADES)))

    def forward(self, rows: Tensor, sizes: Tensor) -> tuple[Tensor, ...]:
        """Scores for emotion, intent, the topic's edges, the echo by its ends, and shade.

        `sizes` counts [CLS] and her tokens, which two [SEP] follow. [CLS] stands for no span.
        """
        index = torch.arange(rows.shape[1])
        hers = index < sizes[:, None]
        mask = torch.where(index < sizes[:, None] + 2, 0.0, HIDDEN)[:, None]
        x = self.undo(rows)
        for layer in self.layers:
            x = layer(x, mask, ())[0]
        emotion, _, _, edges = self.heads(x, hers)
        # The strongest value anywhere keeps a danger in a long ramble from being averaged away.
        peaks = (x + HIDDEN * ~hers[..., None]).amax(1)
        mean = (x * hers[..., None]).sum(1) / sizes[:, None]
        intent = self.intent(torch.cat([x[:, 0] / 2 + mean, peaks / 2], -1))
        first, last, query, key = self.echo(x).split([1, 1, _PAIR_WIDTH, _PAIR_WIDTH], -1)
        echo = first + last.transpose(1, 2) + query @ key.transpose(1, 2) * _PAIR_WIDTH**-0.5
        possible = (index[:, None] <= index) & ((index[:, None] > 0) | (index == 0)) & hers[:, None]
        edges = edges + HIDDEN * ~hers[..., None]
        return emotion, intent, edges, echo + HIDDEN * ~possible, self.shade(x[:, 0] / 2 + mean)
