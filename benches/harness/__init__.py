"""What the benchmark suites share: building, timing and tables."""
