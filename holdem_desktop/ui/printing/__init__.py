"""Print-outs, in black and white, for a printer or a PDF file."""
