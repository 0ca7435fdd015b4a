"""The vectorised evaluator, ranges, equity, outs, draws and the nuts."""
