"""The course: lesson files, the types of question, and the drills. No Qt."""
