/* As unbounded as the original, which older Windows compilers still have. */
#include <stdio.h>

static inline char *gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    line[length] = '\0';
    return length == 0 && next == EOF ? NULL : line;
}
