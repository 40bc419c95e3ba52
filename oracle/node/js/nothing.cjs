// Preloaded into the last good build when the tested one has a preloaded file. In Bun even an empty
// one changes how the main script starts.
