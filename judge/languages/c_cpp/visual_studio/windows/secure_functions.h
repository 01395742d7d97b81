/* The _s functions that Visual Studio urges on students. Text that does not fit is cut short. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef int errno_t;
typedef size_t rsize_t;
#define _TRUNCATE ((size_t)-1)
#define printf_s printf
#define fprintf_s fprintf
#define strnlen_s strnlen
#define strtok_s strtok_r
#define localtime_s(result, when) (localtime_r(when, result) == NULL)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define memcpy_s(to, size, from, count) (memcpy(to, from, count) == NULL)
#define scanf_s(...) scan_without_sizes(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) scan_without_sizes(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) scan_without_sizes(NULL, text, __VA_ARGS__)

static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t count) {
    size_t length = strnlen(from, count < size ? count : size - 1);
    memmove(to, from, length);
    to[length] = '\0';
    return 0;
}

static inline errno_t strncat_s(char *to, size_t size, const char *from, size_t count) {
    return strncpy_s(to + strlen(to), size - strlen(to), from, count);
}

static inline errno_t strcpy_s(char *to, size_t size, const char *from) {
    return strncpy_s(to, size, from, _TRUNCATE);
}

static inline errno_t strcat_s(char *to, size_t size, const char *from) {
    return strncat_s(to, size, from, _TRUNCATE);
}

static inline int sprintf_s(char *to, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(to, size, format, values);
    va_end(values);
    return length;
}

static inline char *gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    size_t length = strcspn(line, "\n");
    if (length == size - 1) {  /* the line may have fitted exactly, leaving its end unread */
        int next = getchar();
        if (next != '\n') ungetc(next, stdin);
    }
    line[length] = '\0';
    return line;
}

/* scanf_s takes a size after the target of each %c, %s and %[, which scanf must not be given. */
static inline int scan_without_sizes(FILE *file, const char *text, const char *format, ...) {
    void *t[16] = {0};
    int count = 0;
    va_list values;
    va_start(values, format);
    for (const char *at = format; count < 16 && (at = strchr(at, '%')) && *++at; at += *at != '\0') {
        int stored = *at != '%' && *at != '*';
        at += strspn(at, "*0123456789hlLjzt");
        if (stored) t[count++] = va_arg(values, void *);
        if (stored && strchr("cs[", *at)) (void)va_arg(values, unsigned);
        if (*at == '[') at += strcspn(at, "]");
    }
    va_end(values);
#define TARGETS t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], \
                t[8], t[9], t[10], t[11], t[12], t[13], t[14], t[15]
    return file ? fscanf(file, format, TARGETS) : sscanf(text, format, TARGETS);
#undef TARGETS
}

#ifdef __cplusplus
/* In C++ the size of an array may be left out. */
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) {
    return strcpy_s(to, N, from);
}
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) {
    return strcat_s(to, N, from);
}
template <size_t N> errno_t strncpy_s(char (&to)[N], const char *from, size_t count) {
    return strncpy_s(to, N, from, count);
}
template <size_t N> errno_t strncat_s(char (&to)[N], const char *from, size_t count) {
    return strncat_s(to, N, from, count);
}
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N, class... Values>
int sprintf_s(char (&to)[N], const char *format, Values... values) {
    return snprintf(to, N, format, values...);
}
#endif
