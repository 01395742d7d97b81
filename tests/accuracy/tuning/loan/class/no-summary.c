#include <stdio.h>

void row(int month, int interest, int payment, int owed) {
    printf("%5d %9d %9d %9d\n", month, interest, payment, owed);
}

int main(void) {
    int owed, rate, payment;
    scanf("%i %i %i", &owed, &rate, &payment);
    if (payment <= rate * owed / 100) {
        puts("The loan is never paid off.");
        return 0;
    }
    puts("Month  Interest   Payment      Owed");
    for (int month = 1; owed > 0; month++) {
        int interest = rate * owed / 100;
        owed += interest;
        if (owed <= payment) {
            row(month, interest, owed, 0);
            break;
        }
        owed -= payment;
        row(month, interest, payment, owed);
    }
    return 0;
}
