"""The admin's editor of prompts and playbooks."""
