"""Teams at the desk: entering them, the door, and what happens to one later."""
