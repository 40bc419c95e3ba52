"""Conformance cases, known deviations, and holding the model and real runtimes to them."""
