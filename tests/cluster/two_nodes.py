"""Runs one command of ours against a new two-node Ray cluster, whose nodes cannot see the folder of inputs.

Arguments: that folder, a pattern there whose first match stops the second node (or ""), and the command.
Start it in a network namespace that has only loopback: Ray probes outside addresses.
"""

import contextlib
import os
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from screenproof.sandbox.meter import family_of

HEAD = "127.0.0.2:6399"
RAY = Path(sys.executable).with_name("ray")


def start_node(hidden, *flags):
    blind = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", hidden, "--die-with-parent", "--chdir", "/"]
    line = [RAY, "start", "--block", "--num-cpus=1", "--object-store-memory=200000000", "--disable-usage-stats", *flags]
    node = subprocess.Popen([*blind, *line], stdout=subprocess.PIPE, text=True)
    assert any("Ray runtime started" in said for said in node.stdout)
    return node


def pull_the_plug(node):
    if node.poll() is None:
        for process in family_of(node.pid):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        node.wait()


def main(hidden, pattern, *command):
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "RAY_health_check_failure_threshold": "3", "PYTHONUNBUFFERED": "1"}
    os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex()}
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as temporary:
        head_flags = ["--head", "--port=6399", "--include-dashboard=false", f"--temp-dir={temporary}"]
        head = start_node(hidden, "--node-ip-address=127.0.0.2", *head_flags)
        second = start_node(hidden, "--node-ip-address=127.0.0.3", f"--address={HEAD}")
        with subprocess.Popen([sys.executable, "-m", *command, "--ray", HEAD]) as driver:
            while pattern and driver.poll() is None and second.poll() is None:
                if any(Path(hidden).glob(pattern)):
                    pull_the_plug(second)
                    print(f"Stopped a node with {len(list(Path(hidden).glob(pattern)))} done.")
                time.sleep(0.02)
        for node in (second, head):
            pull_the_plug(node)
    return driver.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
