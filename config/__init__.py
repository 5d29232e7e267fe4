"""Settings, routes and the ASGI application, which join the three apps into one server."""
