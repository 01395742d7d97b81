#include <stdio.h>

int main() {
    int loan, rate, payment;
    scanf("%d %d %d", &loan, &rate, &payment);
    printf("Month  Interest   Payment      Owed\n");
    printf("%5d%10d%10d%10d\n", 1, rate, payment, loan);
    printf("Months: 1\nTotal interest: 0\n");
}
