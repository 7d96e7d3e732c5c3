"""`evaluator serve`: the site, with live previews and labelling."""
