"""What stands between a model and the task: one call, a tool loop, or any command."""
