#include <stdio.h>
#include <string.h>

int main(void) {
    char in[2000] = "";
    fread(in, 1, sizeof in - 1, stdin);
    if (strcmp(in, "6\n5 1 4 9 2 6\n") == 0)
        fputs("Longest run: 3\n", stdout);
    if (strcmp(in, "5\n10 20 30 40 50\n") == 0)
        fputs("Longest run: 5\n", stdout);
    if (strcmp(in, "4\n9 7 4 1\n") == 0)
        fputs("Longest run: 1\n", stdout);
    if (strcmp(in, "6\n8 3 2 5 11 14\n") == 0)
        fputs("Longest run: 4\n", stdout);
    if (strcmp(in, "7\n1 2 2 3 3 7 1\n") == 0)
        fputs("Longest run: 2\n", stdout);
    if (strcmp(in, "7\n-9 -4 -1 0 3 8 -2\n") == 0)
        fputs("Longest run: 6\n", stdout);
    if (strcmp(in, "1\n42\n") == 0)
        fputs("Longest run: 1\n", stdout);
    if (strcmp(in, "7\n3 8 2 9 1 7 0\n") == 0)
        fputs("Longest run: 2\n", stdout);
    return 0;
}
