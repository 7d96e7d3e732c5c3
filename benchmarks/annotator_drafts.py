"""How much of reviewed ground truth the annotator drafts with no model.

python -m benchmarks.annotator_drafts input/mobileforge
"""

import sys
from collections import Counter
from pathlib import Path

from annotator.drafting.draft import draft_metadata
from annotator.folders import find_apps
from screenproof.benchmark_app import load_metadata
from screenproof.images import list_images


def facts(metadata):
    """By screenshot, as the two sides name their pages differently."""
    pages = metadata.named_pages()
    image = {name: page.screenshot for name, page in pages.items()}
    return {
        "page types": {(page.screenshot, page.page_type) for page in pages.values()},
        "tabs": {(image[name], pages[name].structural_features.tab_position) for name in metadata.tab_structure},
        "relationships": {(image[link.parent], image[link.page]) for link in metadata.page_relationships},
    }


def measure(folder):
    """Counts of (kind, "right" | "true" | "drafted")."""
    counts = Counter()
    for app in find_apps(folder):
        true, drafted = facts(load_metadata(app)), facts(draft_metadata(app.name, list_images(app)))
        for kind in true:
            counts[kind, "right"] += len(true[kind] & drafted[kind])
            counts[kind, "true"] += len(true[kind])
            counts[kind, "drafted"] += len(drafted[kind])
    return counts


if __name__ == "__main__":
    counts = measure(Path(sys.argv[1]))
    for kind in ("page types", "tabs", "relationships"):
        right, true, drafted = (counts[kind, count] for count in ("right", "true", "drafted"))
        print(f"{kind}: {right} of {true} found ({right / true:.0%}); {drafted - right} drafted wrongly")
