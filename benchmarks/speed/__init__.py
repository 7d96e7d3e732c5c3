"""Screenproof against MobileForge's protocol, and at scale."""
