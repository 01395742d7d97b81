/* Read before a source whose main must give way to the provided one. */
#pragma weak main
