"""A class of learners, each of whom has done a different part of the course."""

from contextlib import closing

from holdem_desktop.lessons.course import course
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.learners import add_learner, new_identity
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.storage.settings import Settings

LONG_NAME = "Wolfeschlegelsteinhausen"


def enrol(profile, names):
    """The learner at place n has finished n chapters, and missed the next one's last exercise."""
    folders = []
    for number, name in enumerate(names):
        folders.append(add_learner(profile, Settings(name, f"owl-{200 + number}", new_identity())))
        with closing(connect(folders[-1])) as database:
            done, chapters = LessonProgress(database), course()
            finished, begun = chapters[: number % 20], chapters[number % 20]
            done.stars = {each.id: 1 + (number + n) % 3 for n, each in enumerate(finished)}
            done.solved = {(each.id, e.id): 0 for each in finished for e in each.exercises}
            done.slip(begun.id, begun.exercises[-1].id)
    return folders
