"""Pictures that are painted at the size they are shown."""
