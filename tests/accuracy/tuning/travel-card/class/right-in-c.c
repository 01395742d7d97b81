#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char cmd[32];
    int money = 0, n = 0, total = 0, most = 0;
    do {
        printf("Command (top, ride, stats, end):\n");
        if (scanf("%31s", cmd) != 1) return 1;
        if (strcmp(cmd, "top") == 0) {
            int a;
            printf("Amount:\n");
            scanf("%d", &a);
            if (a < 1)
                printf("Invalid amount\n");
            else if (money + a > 100)
                printf("The card holds at most 100\n");
            else {
                money = money + a;
                printf("Balance: %d\n", money);
            }
        } else if (strcmp(cmd, "ride") == 0) {
            int a, b, z, cost;
            printf("From and to:\n");
            scanf("%d %d", &a, &b);
            z = abs(a - b) + 1;
            cost = 2 * z + 1;
            if (a < 1 || b < 1 || a > 6 || b > 6) {
                printf("No such zone\n");
            } else if (n % 4 == 3) {
                printf("This ride is free\n");
                n++;
                if (z > most) most = z;
            } else if (cost > money) {
                printf("You need %d more\n", cost - money);
            } else {
                money -= cost;
                total += cost;
                n++;
                if (z > most) most = z;
                printf("Fare %d, balance %d\n", cost, money);
            }
        } else if (strcmp(cmd, "stats") == 0) {
            printf("Rides: %d\nSpent: %d\nMost zones: %d\n", n, total, most);
        } else if (strcmp(cmd, "end") != 0) {
            printf("Unknown command\n");
        }
    } while (strcmp(cmd, "end") != 0);
    printf("Refund: %d\n", money);
    return 0;
}
