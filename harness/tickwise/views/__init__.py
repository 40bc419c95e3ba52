"""What the commands show to people, and their JSON."""
