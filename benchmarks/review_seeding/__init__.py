"""Many varied sessions, quickly. A few hundred are played through the services, and the database copies their rows."""
