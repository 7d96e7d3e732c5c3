"""Maintainability, from a project's syntax trees and import graph. `analysis.analyse_project` is the way in."""
