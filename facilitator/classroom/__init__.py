"""Activities, tables, devices and the store. Nothing here knows which game is being played."""
