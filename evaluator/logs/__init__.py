"""What generating a project took, from the log of whichever agent made it."""
