"""The pages for setting up agents, their keys and their destinations."""
