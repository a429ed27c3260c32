"""Make a model ready for 8-bit arithmetic, without changing what it computes."""

from collections.abc import Callable, Iterable
from functools import partial

import torch
from torch import Tensor, nn

from training.examples import Batch
from training.model import Bert


class _Evened(nn.Module):
    """A linear layer whose loudest inputs are turned down, and their weights up (SmoothQuant).

    A few of BERT's channels are a hundred times the rest, and would use up the whole 8-bit range.
    """

    def __init__(self, linear: nn.Linear, loudest: Tensor) -> None:
        super().__init__()
        heaviest = linear.weight.abs().amax(0)
        scale = (loudest.clamp(min=0.1) ** 0.6 / heaviest.clamp(min=1e-3) ** 0.4).detach()
        linear.weight = nn.Parameter(linear.weight * scale)
        self.linear, self.gain = linear, nn.Parameter(1 / scale)

    def forward(self, x: Tensor) -> Tensor:
        result: Tensor = self.linear(x * self.gain)
        return result


class _ByteEmbedding(nn.Module):
    """A table with a scale for each row, where onnxruntime would use one for all."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.scales = table.detach().abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.rows = (table.detach() / self.scales).round().to(torch.int8)

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows[ids].float() * self.scales[ids]


@torch.no_grad()
def even_out(module: nn.Module, run: Callable[[], object]) -> None:
    """Rewrite the linear layers of `module` in place, from what they see during `run`."""
    loudest: dict[str, Tensor] = {}

    def note(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        peak = inputs[0].abs().flatten(0, 1).amax(0)
        loudest[name] = torch.maximum(peak, loudest.get(name, peak))

    linears = {name: each for name, each in module.named_modules() if isinstance(each, nn.Linear)}
    hooks = [each.register_forward_pre_hook(partial(note, name)) for name, each in linears.items()]
    run()
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        module.set_submodule(name, _Evened(linear, loudest[name]))


@torch.no_grad()
def prepare(bert: Bert, batches: Iterable[Batch]) -> None:
    """Rewrite `bert` in place, from what its layers see in `batches`."""
    even_out(bert, lambda: [bert(b.ids, b.roles, b.positions, b.mask()) for b in batches])
    bert.set_submodule("pieces", _ByteEmbedding(bert.pieces.weight))
