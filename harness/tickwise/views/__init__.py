"""How runs, orders and differences are shown to people and in JSON, for any command."""
