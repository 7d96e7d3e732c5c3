"""The review page: a person checks a draft, and it becomes ground truth."""
