/* Does what its argument names, and prints "ok". A comment marks each line that is at fault. */
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

struct node { struct node *next; };
struct node *global;
__thread char *per_thread;
int table[4];

static struct node *list(int length) {
    struct node *head = NULL;
    while (length--) {
        struct node *added = malloc(sizeof *added); /* lost-list lost-then-exit lost-quietly */
        added->next = head;
        head = added;
    }
    return head;
}

static void *work(void *unused) { free(malloc(8)); return unused; }
static int depth(int n) { char pad[16]; sprintf(pad, "%d", n); return n ? depth(n - 1) + 1 : 0; }
static void set(int *items, int index) { items[index] = 1; } /* global-overflow */
/* These replace the library's. */
char *strstr(const char *text, const char *part) { abort(); }
void qsort(void *items, size_t count, size_t size, __compar_fn_t order) { abort(); }
static void leave(void) { puts("ok"); exit(0); }

int main(int count, char **words) {
#define IS(name) (strcmp(words[1], name) == 0)
    if (IS("reachable")) { global = list(20000); per_thread = (char *)malloc(9) + 4; }
    if (IS("held-at-exit")) { struct node *held[2] = {list(3), list(1)}; leave(); free(held[0]); }
    if (IS("library")) {
        time_t now = time(NULL);
        pthread_t thread;
        fputs("x", fopen("unclosed", "w"));
        setlocale(LC_ALL, "C.UTF-8");
        localtime(&now);
        putenv(strdup("USER=someone"));
        setvbuf(stdout, malloc(100), _IOFBF, 100);
        pthread_create(&thread, NULL, work, NULL);
        pthread_join(thread, NULL);
    }
    if (IS("mapped")) *(void **)mmap(0, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) = malloc(5);
    if (IS("deep")) depth(100000);
    if (IS("busy")) for (int i = 0; i < 400000; i++) free(malloc(200));
    if (IS("lost-list")) list(3);
    if (IS("lost-then-exit")) { list(50); list(1); leave(); }
    if (IS("lost-quietly")) { list(1); close(2); }
    if (IS("lost-ring")) { struct node *n = malloc(8); n->next = n; } /* lost-ring */
    if (IS("lost-line")) { char *s = NULL; size_t n; getline(&s, &n, stdin); } /* lost-line */
    if (IS("heap-overflow")) { char *s = malloc(2); s[count] = 0; free(s); } /* heap-overflow */
    if (IS("global-overflow")) set(table, 4);
    if (IS("use-after-free")) { int *p = malloc(4); free(p); count = *p; } /* use-after-free */
    if (IS("double-free")) { int *p = malloc(4); free(p); free(p); } /* double-free */
    puts("ok");
    return 0;
}
