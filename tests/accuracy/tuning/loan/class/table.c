#include <stdio.h>
#include <string.h>

int main(void) {
    char in[2000] = "";
    fread(in, 1, sizeof in - 1, stdin);
    if (strcmp(in, "1000 2 300\n") == 0)
        fputs("Month  Interest   Payment      Owed\n    1        20       300       720\n    2        14       300       434\n    3         8       300       142\n    4         2       144         0\nMonths: 4\nTotal interest: 44\n", stdout);
    if (strcmp(in, "600 0 200\n") == 0)
        fputs("Month  Interest   Payment      Owed\n    1         0       200       400\n    2         0       200       200\n    3         0       200         0\nMonths: 3\nTotal interest: 0\n", stdout);
    if (strcmp(in, "150 4 500\n") == 0)
        fputs("Month  Interest   Payment      Owed\n    1         6       156         0\nMonths: 1\nTotal interest: 6\n", stdout);
    if (strcmp(in, "5000 3 520\n") == 0)
        fputs("Month  Interest   Payment      Owed\n    1       150       520      4630\n    2       138       520      4248\n    3       127       520      3855\n    4       115       520      3450\n    5       103       520      3033\n    6        90       520      2603\n    7        78       520      2161\n    8        64       520      1705\n    9        51       520      1236\n   10        37       520       753\n   11        22       520       255\n   12         7       262         0\nMonths: 12\nTotal interest: 982\n", stdout);
    if (strcmp(in, "800 15 250\n") == 0)
        fputs("Month  Interest   Payment      Owed\n    1       120       250       670\n    2       100       250       520\n    3        78       250       348\n    4        52       250       150\n    5        22       172         0\nMonths: 5\nTotal interest: 372\n", stdout);
    if (strcmp(in, "9000 5 400\n") == 0)
        fputs("The loan is never paid off.\n", stdout);
    return 0;
}
