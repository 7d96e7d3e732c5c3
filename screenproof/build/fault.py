"""How a step of the build says that the project is to blame."""


class ProjectFault(Exception):
    """Never leaves this package: the builder turns it into a failed result."""
