#include <stdio.h>
#include <stdlib.h>

typedef struct { int from, to; } Span;

static int by_start(const void *a, const void *b) {
    return ((const Span *)a)->from - ((const Span *)b)->from;
}

int main(void) {
    int n;
    scanf("%d", &n);
    Span *spans = malloc(n * sizeof *spans);
    for (int i = 0; i < n; i++) scanf("%d %d", &spans[i].from, &spans[i].to);
    qsort(spans, n, sizeof *spans, by_start);
    int start = spans[0].from, end = spans[0].to;
    for (int i = 1; i < n; i++) {
        if (spans[i].from > end) {
            printf("From %d to %d\n", start, end);
            start = spans[i].from;
        }
        if (spans[i].to > end) end = spans[i].to;
    }
    printf("From %d to %d\n", start, end);
    free(spans);
    return 0;
}
