"""Missions under any rule set: objectives, reserves, when/then rules and victory."""
