#include <stdio.h>

int main(void) {
    int owed, rate, payment, month = 0, total = 0;
    scanf("%d %d %d", &owed, &rate, &payment);
    if (payment <= owed * rate / 100) {
        printf("The loan is never paid off.\n");
        return 0;
    }
    printf("Month  Interest   Payment      Owed\n");
    while (owed > 0) {
        int interest = owed * rate / 100;
        int paid = payment < owed + interest ? payment : owed + interest;
        owed = owed + interest - paid;
        total += interest;
        month++;
        printf("%5d%10d%10d%10d\n", month, interest, paid, owed);
    }
    printf("Months: %d\n", month);
    printf("Total interest: %d\n", total);
    return 0;
}
