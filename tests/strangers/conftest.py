import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def copy_checkout(repository):
    """Copy the files that a clone would have, as they are now."""

    def copy(folder):
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = subprocess.run(listing, cwd=repository, capture_output=True, text=True).stdout.split("\0")[:-1]
        if not names:
            pytest.skip("this is not a git checkout")
        for name in names:
            if (repository / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(repository / name, folder / name)
        return folder

    return copy
