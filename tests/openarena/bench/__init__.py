"""Benchmarks on the real server. `scripts/bench` lists and runs them."""
