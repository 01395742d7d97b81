#include <stdio.h>

int main(void) {
    int n, last, next, run = 1, most = 1;
    scanf("%d %d", &n, &last);
    while (--n > 0) {
        scanf("%d", &next);
        run = next > last ? run + 1 : 1;
        if (run > most) most = run;
        last = next;
    }
    printf("Longest run: %d\n", most);
    return 0;
}
