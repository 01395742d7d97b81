#include <stdio.h>

int main() {
    int loan, rate, payment, month = 0, interest;
    scanf("%d %d %d", &loan, &rate, &payment);
    interest = loan * rate / 100;
    printf("Month  Interest   Payment      Owed\n");
    while (loan > 0) {
        loan -= payment;
        month++;
        printf("%5d%10d%10d%10d\n", month, interest, payment, loan);
    }
    printf("Months: %d\nTotal interest: %d\n", month, interest * month);
}
