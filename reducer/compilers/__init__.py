"""The compilers that read, verify and print IR for us, and how they are found."""
