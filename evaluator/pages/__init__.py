"""Layout scores for single web pages, against HTML or an image."""
