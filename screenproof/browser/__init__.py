"""Chromium for untrusted pages: each reaches only its own site, starts fresh, and runs on a fixed clock."""

from screenproof.browser.chromium import Browser
from screenproof.browser.gateway import BLANK_PATH
from screenproof.browser.outside import NetworkPolicy
from screenproof.browser.site import ORIGIN, Origin, Reply, Request, Site
from screenproof.browser.tab import PageFault, Tab

__all__ = ["BLANK_PATH", "ORIGIN", "Browser", "NetworkPolicy", "Origin", "PageFault", "Reply", "Request", "Site", "Tab"]
