"""The hot loops, in C, and their bindings. A binding checks all that it hands to C."""
