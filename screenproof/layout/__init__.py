"""What a screen shows, as elements read from the DOM or a screenshot, and the scores that compare them."""
