"""One module for each log format, with `recognises(document)` and `read(documents)`."""
