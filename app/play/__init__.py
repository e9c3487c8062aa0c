"""The play mode: people fight a battle by mouse, against each other or the AI."""
