"""Words whose everyday sense is not the one WordNet's order suggests. The picks are model-labelled."""

PICKS = {
    "crane": "lifts and moves",
}
"""Each word, and a phrase from the gloss of the sense to show."""
