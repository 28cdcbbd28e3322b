"""scenec train: fit the layout model on captions and boxes, or tune the patch embedding on a pack's cut-outs."""

from __future__ import annotations

import argparse
from importlib.util import find_spec
from pathlib import Path

from scenec.apps.cli.reporting import Reporter
from scenec.base.diagnostics import SceneError
from scenec.base.guard import FORCED, Guard, Output, Permit
from scenec.base.sources import file_error

_OUTPUT = Path("layout.npz")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "data", nargs="?", type=Path, help="a COCO folder with captions, or JSON Lines of captions and boxes"
    )
    what.add_argument("--pack", metavar="NAME_OR_FOLDER", help="tune the patch embedding for this pack instead")
    parser.add_argument("-o", "--output", type=Path, default=_OUTPUT, metavar="FILE", help="default: layout.npz")
    parser.add_argument("--epochs", type=int, default=30, metavar="N", help="default: 30")
    parser.add_argument("--force", action="store_true", help="replace the output if it exists")


def run(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    if arguments.epochs < 1:
        parser.error("--epochs must be at least 1")
    reporter = Reporter()
    try:
        if not find_spec("torch"):
            hint = "install it with: pip install 'scenec[train]'"
            raise file_error(arguments.data or arguments.pack, "training needs PyTorch", hint)
        reporter.say(_train_embedding(arguments.pack) if arguments.pack else _train_layout(arguments))
    except SceneError as problem:
        reporter.report(problem.diagnostics)
    except OSError as problem:
        reporter.report(file_error(problem.filename, problem.strerror or "cannot be used").diagnostics)
    return reporter.finish()


def _train_layout(arguments: argparse.Namespace) -> str:
    output: Path = arguments.output
    guard = Guard(_data_files(arguments.data))
    hint = "use --force to replace it, or -o for another name"
    permit = FORCED if arguments.force else Permit(lambda path: False, (hint,), "this file exists")
    guard.check(output, permit, named := output != _OUTPUT)
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from scenec.knowledge.learned.baselines import Counts, PairGaussians
    from scenec.knowledge.learned.model import Model
    from scenec.training.dataset import read_examples
    from scenec.training.evaluation import evaluate
    from scenec.training.fitting import CHECKPOINT, fit, vocabulary_of

    parts, checkpoint = read_examples(arguments.data), output.with_name(f"{output.name}.checkpoint")
    guard.check(checkpoint, CHECKPOINT)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        bar = progress.add_task("training", total=arguments.epochs)

        def on_epoch(epoch: int, loss: float) -> None:
            progress.update(bar, completed=epoch)
            progress.console.print(f"epoch {epoch}: validation loss {loss:.3f}")

        weights = fit(parts, arguments.epochs, checkpoint, on_epoch)
    vocabulary = vocabulary_of(parts.training)
    weights["counts"] = Counts.fit(parts.training, vocabulary).shares
    weights["gaussians"] = PairGaussians.fit(parts.training).table
    # Measured at the precision at which it is stored.
    outcome = evaluate(Model({name: array.astype("float16") for name, array in weights.items()}, vocabulary), parts)
    guard.write(Output(output, outcome.model.to_bytes(), permit, named))
    guard.delete(checkpoint, CHECKPOINT)
    return f"{outcome.table()}\nUse it with: scenec compile --model {output}"


def _data_files(data: Path) -> list[Path]:
    """The model may be written into the folder of the data, but not over its captions and boxes."""
    return [path for pattern in ("*.json*", "*/*.json") for path in data.glob(pattern)] if data.is_dir() else [data]


def _train_embedding(name: str) -> str:
    from scenec.importers.installed import changeable, find_pack
    from scenec.training.pack_tuning import tune_pack

    changeable((pack := find_pack(name)).folder)
    return tune_pack(pack)
