#include <stdio.h>

int main(void) {
    int count, reading[100] = {0};
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &reading[i]);
    }

    /* One pass finds all three. */
    int lowest = reading[0], highest = reading[0], total = 0
    for (int i = 0; i < count; i++) {
        if (reading[i] < lowest) lowest = reading[i];
        if (reading[i] > highest) highest = reading[i];
        total += reading[i];
    }
    double mean = (double)total / count;

    printf("Lowest: %d\nHighest: %d\nMean: %.1f\n", lowest, highest, mean);
    return 0;
}
