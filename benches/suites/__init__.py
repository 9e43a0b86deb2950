"""The suites, each a module with a `run(bench)` that prints its tables."""
