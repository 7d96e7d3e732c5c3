"""The sources of the sample apps: one folder of pages an app."""
