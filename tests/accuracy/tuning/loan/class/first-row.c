#include <stdio.h>

int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    printf("Month  Interest   Payment      Owed\n");
    printf("%5d%10d%10d%10d\n", 1, a * b / 100, c, a + a * b / 100 - c);
    return 0;
}
