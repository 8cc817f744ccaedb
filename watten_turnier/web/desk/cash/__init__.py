"""Money: the entry fee, a team's payments, and the treasurer's page."""
