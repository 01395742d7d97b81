#include <stdio.h>

int main() {
    char word[20];
    int balance = 0, x, y;
    for (;;) {
        puts("Command (top, ride, stats, end):");
        if (scanf("%19s", word) != 1 || word[0] == 'e') break;
        if (word[0] == 't') {
            puts("Amount:");
            scanf("%d", &x);
            if (x <= 0) puts("Invalid amount");
            else if (balance + x > 100) puts("The card holds at most 100");
            else printf("Balance: %d\n", balance += x);
        } else if (word[0] == 'r') {
            puts("From and to:");
            scanf("%d%d", &x, &y);
            puts("not done yet");
        }
    }
    printf("Refund: %d\n", balance);
}
