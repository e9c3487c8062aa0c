"""The Lab tab: AI battles of the scenario in hand, and what they say of its balance."""
