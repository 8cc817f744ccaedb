"""A tournament's rules and shape, and a club's own rulesets."""
