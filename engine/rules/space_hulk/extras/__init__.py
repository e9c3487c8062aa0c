"""Special rules that belong to no one race: wargear, and the rules of missions."""
