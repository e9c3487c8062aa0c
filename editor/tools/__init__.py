"""The tools: each turns the pointer's rays into a preview, and then into one edit."""
