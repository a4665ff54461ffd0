"""One reader for each format. Each makes the same table of cells, and `registry` says which one a file gets."""
