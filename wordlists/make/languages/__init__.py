"""Makes words-es.tsv and its five fellows. docs/data.md describes the method."""
