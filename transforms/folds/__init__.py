"""Local simplifications. Every transform applies `FOLDS`; each adds the others that it needs."""

from transforms.folds import affine, arith, reshapes, tensor

FOLDS = (*arith.FOLDS, *affine.FOLDS, *reshapes.FOLDS, *tensor.FOLDS)
