"""What Screenproof needs from the machine: a browser, Node, fonts and the accessibility rules."""

from screenproof.machine.assets import axe_script
from screenproof.machine.browser import browser_environment, browser_executable
from screenproof.machine.node import node_executable

__all__ = ["axe_script", "browser_environment", "browser_executable", "node_executable"]
