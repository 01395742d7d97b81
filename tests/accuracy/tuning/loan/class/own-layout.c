#include <stdio.h>

int main() {
    int b, r, p, i, n, all = 0;
    printf("Enter loan, rate and payment: ");
    scanf("%d%d%d", &b, &r, &p);
    if (b * r / 100 >= p) {
        printf("This loan will never be paid off!\n");
    } else {
        printf("\nMonth | Interest | Paid | Balance\n---------------------------------\n");
        for (n = 0; b != 0; n++) {
            i = b * r / 100;
            b += i;
            all += i;
            if (b < p) p = b;
            b -= p;
            printf("%d | %d | %d | %d\n", n + 1, i, p, b);
        }
        printf("It takes %d months\nYou pay %d in interest in total\n", n, all);
    }
    return 0;
}
