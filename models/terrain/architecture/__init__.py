"""What storeyed pieces share: walls with openings, floors, stairs and ladders."""
