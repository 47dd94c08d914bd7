"""The benchmark: each figure beside its baseline, in one run, in a real window."""
