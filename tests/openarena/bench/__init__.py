"""Benchmarks on the real server. Run them with `scripts/bench tour` and `scripts/bench cpu`."""
