"""For teachers: the overview of the class, and the lesson maker."""
