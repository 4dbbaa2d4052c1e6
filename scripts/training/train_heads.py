"""Train the heads of the classifier's branches on their frozen encoders: one head for each fold of patients.

Besides NIH's films they learn from Hannover's bedside films, and from pneumothoraces and their mimics that are drawn
in. The base branch also scores the devices.
"""

import torch

from scripts.training.data import arguments
from scripts.training.features import start_branch
from scripts.training.labels import LABELS
from scripts.training.lessons import TAUGHT, lessons_of, teaching_films
from tools.findings.bundled import BOXED
from tools.models.bundled.classifier.branch import BRANCH_FILES
from tools.models.fitting.heads import STEPS, fit_heads
from tools.models.networks.dinov2 import BASE, SMALL
from tools.models.networks.heads import FOLDS, ClassifierSpec, Heads
from tools.models.weights import load_weights, save_weights

SPECS = {
    name: ClassifierSpec(
        size_px=280, width=width, taps=(4, 7, 10), components=components, members=FOLDS, labels=labels, mapped=BOXED
    )
    for name, width, components, labels in (("base", BASE, 448, TAUGHT), ("small", SMALL, 320, LABELS))
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--branch", choices=SPECS, help="train this one alone")
    parser.add_argument("--steps", type=int, default=STEPS, help="for each head")
    options = parser.parse_args()
    data, runs = options.data, options.runs
    for name in [options.branch] if options.branch else SPECS:
        spec, (_, heads_file) = SPECS[name], BRANCH_FILES[name]
        if not (runs / "features" / name).exists():  # features that are kept belong to the compression that made them
            start_branch(name, spec, [film for film in teaching_films(data) if film.part == "train"], runs)
        torch.manual_seed(options.seed)
        heads = Heads(spec)
        heads.compress = load_weights(Heads(spec), heads_file).compress
        for step, loss in fit_heads(heads, lessons_of(name, data, runs), runs / name, options.steps, options.seed):
            print(f"{name}: step {step}/{FOLDS * options.steps}, loss {loss:.4f}", flush=True)
        save_weights(heads.state_dict(), heads_file, spec=spec)


if __name__ == "__main__":
    main()
