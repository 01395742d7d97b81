#include <stdio.h>

int main(void) {
    int count, reading[100] = {0};
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &reading[i]);
    }

    int lowest = reading[0], highest = 0, sum = 0;
    for (int i = 0; i < count; i++) {
        if (reading[i] < lowest) lowest = reading[i];
        if (reading[i] > highest) highest = reading[i];
        sum += reading[i];
    }
    double mean = (double)sum / count;

    printf("Lowest: %d\nHighest: %d\nMean: %.1f\n", lowest, highest, mean);
    return 0;
}
