"""Makes words-es.tsv and its five fellows. docs/languages.md describes the method."""
