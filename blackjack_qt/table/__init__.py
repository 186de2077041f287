"""What everyone at the table can see, as frozen values."""
