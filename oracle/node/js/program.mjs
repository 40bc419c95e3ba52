// The file that a worker's programs appear to come from. Their text comes from the parent.
