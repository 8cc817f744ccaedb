"""Pages that need no tournament: the slate and the referee's aid."""
