"""Special rules that stand alone. Every module here is imported with the rule set."""
