"""The Learn section: the course, the drills, Retry and Explore."""
