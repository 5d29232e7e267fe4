"""The pages on which analysts review sessions, and the editor for prompts and playbooks."""
