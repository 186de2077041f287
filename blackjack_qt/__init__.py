"""A blackjack table for the desktop."""
