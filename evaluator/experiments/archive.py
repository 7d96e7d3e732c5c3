"""Unpacking a stranger's zip: within limits, and never outside the folder given."""

import lzma
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from evaluator.experiments.keeping import is_never_kept
from screenproof.build.fault import ProjectFault
from screenproof.build.listing import check_limits
from screenproof.errors import InputError

_UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError)
_ENCRYPTED = 0x1


def unpack(archive: Path, folder: Path) -> list[str]:
    """Returns the names of its links, which are left out. Raises ProjectFault past a limit."""
    try:
        with zipfile.ZipFile(archive, metadata_encoding="utf-8") as opened:
            members = _members(opened)
            links = [name for name, member in members.items() if stat.S_ISLNK(member.external_attr >> 16)]
            for name in members.keys() - links:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at the size that the entry declares, so the limit holds for one that lies.
                with opened.open(members[name]) as source, (folder / name).open("xb") as file:
                    shutil.copyfileobj(source, file)
            return links
    except UnicodeDecodeError:
        raise InputError(f"{archive}: its file names are not UTF-8. Unpack it, and give the folder.") from None
    except _UNREADABLE as error:
        raise InputError(f"{archive}: cannot be unpacked: {error}") from None
    except (FileExistsError, NotADirectoryError) as error:
        raise ProjectFault(f"holds {Path(error.filename).relative_to(folder)} twice") from None


def _members(opened: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    members: dict[str, zipfile.ZipInfo] = {}
    size = 0
    for member in opened.infolist():
        # Read as Windows would, since some of its tools write backslashes.
        path = PureWindowsPath(member.filename)
        if path.anchor or ".." in path.parts:
            raise ProjectFault(f"holds {member.filename}, which would land outside its folder")
        name = path.as_posix()
        check_limits(len(members), size, name)
        if member.filename.endswith(("/", "\\")) or not path.parts:
            continue
        if any(is_never_kept(step.as_posix()) for step in (path, *path.parents)):
            continue
        if name in members:
            raise ProjectFault(f"holds {name} twice")
        if member.flag_bits & _ENCRYPTED:
            raise ProjectFault("is locked with a password. Unpack it, and give the folder")
        members[name], size = member, size + member.file_size
    check_limits(len(members), size, "")
    return members
