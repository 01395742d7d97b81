"""C and C++, which share their compiler and their grammar."""
