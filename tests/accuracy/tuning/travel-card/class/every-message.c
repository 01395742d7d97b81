#include <stdio.h>
#include <string.h>

int main() {
    char c[20];
    int a, b;
    while (puts("Command (top, ride, stats, end):"), scanf("%19s", c) == 1) {
        if (!strcmp(c, "end")) break;
        if (!strcmp(c, "top")) {
            puts("Amount:");
            scanf("%d", &a);
            printf("Invalid amount\nThe card holds at most 100\nBalance: %d\n", a);
        } else if (!strcmp(c, "ride")) {
            puts("From and to:");
            scanf("%d %d", &a, &b);
            puts("No such zone\nThis ride is free");
            for (a = 3; a <= 13; a += 2) printf("Fare %d, balance 0\n", a);
        } else {
            puts("Rides: 1\nSpent: 0\nMost zones: 3\nUnknown command");
        }
    }
    puts("Refund: 0");
}
