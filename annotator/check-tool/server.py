"""Start the review page, as `python -m annotator review` does."""

import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parents[2]
    sys.path.insert(0, str(root))
    from annotator.cli import main

    # A later --input-dir takes the place of this one.
    main(["review", "--input-dir", str(root / "input" / "mobileforge"), *sys.argv[1:]])
