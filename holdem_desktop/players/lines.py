"""What each character says, in its own voice."""

from enum import Enum, auto

from holdem_desktop.text.translation import Message


class Occasion(Enum):
    MEETING = auto()
    MEETING_AGAIN = auto()
    """With a user whom it remembers."""
    ALL_IN = auto()
    BIG_WIN = auto()
    BAD_LOSS = auto()
    OUT = auto()
    BUBBLE = auto()


Lines = dict[Occasion, tuple[Message, ...]]

_OWL: Lines = {
    Occasion.MEETING: (Message("Good evening. Shall we begin?", "Owl"),),
    Occasion.MEETING_AGAIN: (Message("Good evening. I remember our last game.", "Owl"),),
    Occasion.ALL_IN: (
        Message("I have thought about it. All in.", "Owl"),
        Message("The numbers say yes.", "Owl"),
    ),
    Occasion.BIG_WIN: (
        Message("That was as I expected.", "Owl"),
        Message("A sound hand wins a sound pot.", "Owl"),
    ),
    Occasion.BAD_LOSS: (
        Message("That will happen at times.", "Owl"),
        Message("I would play it the same way again.", "Owl"),
    ),
    Occasion.OUT: (Message("Well played. Good night.", "Owl"),),
    Occasion.BUBBLE: (Message("Now each chip counts for more.", "Owl"),),
}
_FOX: Lines = {
    Occasion.MEETING: (Message("You can trust me, of course.", "Fox"),),
    Occasion.MEETING_AGAIN: (Message("You again! I have new tricks.", "Fox"),),
    Occasion.ALL_IN: (
        Message("Do I have it, or not?", "Fox"),
        Message("Guess what I hold.", "Fox"),
    ),
    Occasion.BIG_WIN: (
        Message("You never know with me.", "Fox"),
        Message("Thank you for believing me.", "Fox"),
    ),
    Occasion.BAD_LOSS: (
        Message("Nobody tricks a fox twice.", "Fox"),
        Message("That was my trick, not yours!", "Fox"),
    ),
    Occasion.OUT: (Message("I meant to leave anyway.", "Fox"),),
    Occasion.BUBBLE: (Message("Who is afraid? Not me. Not much.", "Fox"),),
}
_WOLF: Lines = {
    Occasion.MEETING: (Message("I am here to win.", "Wolf"),),
    Occasion.MEETING_AGAIN: (Message("I know how you play.", "Wolf"),),
    Occasion.ALL_IN: (Message("Everything. Now.", "Wolf"), Message("This is the one.", "Wolf")),
    Occasion.BIG_WIN: (Message("I waited for that one.", "Wolf"), Message("Mine.", "Wolf")),
    Occasion.BAD_LOSS: (
        Message("I will not forget that.", "Wolf"),
        Message("I want those chips back.", "Wolf"),
    ),
    Occasion.OUT: (Message("The next hunt will be mine.", "Wolf"),),
    Occasion.BUBBLE: (Message("I will wait, and then strike.", "Wolf"),),
}
_BEAR: Lines = {
    Occasion.MEETING: (Message("Hello! Is there anything to eat?", "Bear"),),
    Occasion.MEETING_AGAIN: (Message("My friend! Come and sit by me.", "Bear"),),
    Occasion.ALL_IN: (
        Message("Oh well, I came to see cards.", "Bear"),
        Message("I cannot fold now.", "Bear"),
    ),
    Occasion.BIG_WIN: (
        Message("I knew that I should stay in!", "Bear"),
        Message("Sweet as honey.", "Bear"),
    ),
    Occasion.BAD_LOSS: (
        Message("But I nearly had it!", "Bear"),
        Message("Now I am hungry and cross.", "Bear"),
    ),
    Occasion.OUT: (Message("Time for a long sleep.", "Bear"),),
    Occasion.BUBBLE: (Message("Even I may fold one now.", "Bear"),),
}
_HARE: Lines = {
    Occasion.MEETING: (Message("Oh! Hello. Please be kind.", "Hare"),),
    Occasion.MEETING_AGAIN: (Message("Oh, it is you. Please do not raise.", "Hare"),),
    Occasion.ALL_IN: (Message("I cannot look!", "Hare"), Message("Oh dear. All of it?", "Hare")),
    Occasion.BIG_WIN: (
        Message("I won? Really?", "Hare"),
        Message("My heart is beating so fast!", "Hare"),
    ),
    Occasion.BAD_LOSS: (
        Message("I knew that I should have run!", "Hare"),
        Message("That is not fair!", "Hare"),
    ),
    Occasion.OUT: (Message("I will run home now.", "Hare"),),
    Occasion.BUBBLE: (Message("Let it be somebody else, please.", "Hare"),),
}
_TIGER: Lines = {
    Occasion.MEETING: (Message("I hope that you like big pots.", "Tiger"),),
    Occasion.MEETING_AGAIN: (Message("Back for more? Good.", "Tiger"),),
    Occasion.ALL_IN: (
        Message("All of it. Your move.", "Tiger"),
        Message("Let us see who is brave.", "Tiger"),
    ),
    Occasion.BIG_WIN: (Message("This is my table.", "Tiger"), Message("Who is next?", "Tiger")),
    Occasion.BAD_LOSS: (
        Message("Now you have made me angry.", "Tiger"),
        Message("Deal the cards. Quickly!", "Tiger"),
    ),
    Occasion.OUT: (Message("You were lucky this time.", "Tiger"),),
    Occasion.BUBBLE: (Message("I can smell fear at this table.", "Tiger"),),
}
_TORTOISE: Lines = {
    Occasion.MEETING: (Message("Hello. I am in no hurry.", "Tortoise"),),
    Occasion.MEETING_AGAIN: (Message("Ah. We have met, I think.", "Tortoise"),),
    Occasion.ALL_IN: (
        Message("I do not do this often.", "Tortoise"),
        Message("It is time.", "Tortoise"),
    ),
    Occasion.BIG_WIN: (
        Message("It was worth the wait.", "Tortoise"),
        Message("Slowly, but surely.", "Tortoise"),
    ),
    Occasion.BAD_LOSS: (
        Message("An hour of waiting, for that.", "Tortoise"),
        Message("Back into my shell.", "Tortoise"),
    ),
    Occasion.OUT: (Message("It is a long walk home.", "Tortoise"),),
    Occasion.BUBBLE: (Message("I can wait longer than any of you.", "Tortoise"),),
}
_BOAR: Lines = {
    Occasion.MEETING: (Message("Out of my way! Deal!", "Boar"),),
    Occasion.MEETING_AGAIN: (Message("Ha! You came back!", "Boar"),),
    Occasion.ALL_IN: (Message("Charge!", "Boar"), Message("All in! Why think?", "Boar")),
    Occasion.BIG_WIN: (
        Message("Ha! Straight through!", "Boar"),
        Message("More! Deal again!", "Boar"),
    ),
    Occasion.BAD_LOSS: (
        Message("Argh! Again! Deal again!", "Boar"),
        Message("Now I will raise every hand!", "Boar"),
    ),
    Occasion.OUT: (Message("That was fun. Ouch.", "Boar"),),
    Occasion.BUBBLE: (Message("Careful? I will try. A little.", "Boar"),),
}
_PANDA: Lines = {
    Occasion.MEETING: (Message("Hi! Let us have a nice game.", "Panda"),),
    Occasion.MEETING_AGAIN: (Message("How nice to see you again!", "Panda"),),
    Occasion.ALL_IN: (
        Message("I really do have something.", "Panda"),
        Message("Well, here we go.", "Panda"),
    ),
    Occasion.BIG_WIN: (Message("Oh, how lovely!", "Panda"), Message("What a nice pot.", "Panda")),
    Occasion.BAD_LOSS: (
        Message("Oh. That was not so nice.", "Panda"),
        Message("I need a snack.", "Panda"),
    ),
    Occasion.OUT: (Message("Thank you all. That was fun.", "Panda"),),
    Occasion.BUBBLE: (Message("Everyone is so quiet now.", "Panda"),),
}
_CAT: Lines = {
    Occasion.MEETING: (Message("Do not mind me. I am only resting.", "Cat"),),
    Occasion.MEETING_AGAIN: (Message("I have been watching you.", "Cat"),),
    Occasion.ALL_IN: (Message("Surprise.", "Cat"), Message("I am awake now.", "Cat")),
    Occasion.BIG_WIN: (Message("You walked right into it.", "Cat"), Message("Purr.", "Cat")),
    Occasion.BAD_LOSS: (Message("Hiss! I had you!", "Cat"), Message("The mouse got away.", "Cat")),
    Occasion.OUT: (Message("I have eight more lives.", "Cat"),),
    Occasion.BUBBLE: (Message("I will sit very still.", "Cat"),),
}

LINES = {  # not translated
    "Owl": _OWL,
    "Fox": _FOX,
    "Wolf": _WOLF,
    "Bear": _BEAR,
    "Hare": _HARE,
    "Tiger": _TIGER,
    "Tortoise": _TORTOISE,
    "Boar": _BOAR,
    "Panda": _PANDA,
    "Cat": _CAT,
}
"""By the character's name."""
