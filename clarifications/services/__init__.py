"""Every state change. Pages, the API, commands and jobs all go through here."""
