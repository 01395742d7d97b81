/* Small extras of Microsoft's C library and compiler. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "conio.h"

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define __cdecl
#define __stdcall
#define __declspec(...)
#define __forceinline inline
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define _snprintf snprintf
#define _strdup strdup
#define _strcmpi strcasecmp
#define _stricmp strcasecmp
#define _strnicmp strncasecmp
#define strcmpi strcasecmp
#define stricmp strcasecmp
#define strnicmp strncasecmp
#define itoa _itoa
#define strlwr _strlwr
#define strrev _strrev
#define strupr _strupr

static inline char *_strupr(char *text) {
    for (char *at = text; *at; at++) *at = (char)toupper((unsigned char)*at);
    return text;
}

static inline char *_strlwr(char *text) {
    for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

static inline char *_strrev(char *text) {
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char moved = text[left];
        text[left] = text[right - 1];
        text[right - 1] = moved;
    }
    return text;
}

static inline char *_itoa(int number, char *text, int base) {
    int negative = base == 10 && number < 0;
    unsigned rest = negative ? 0u - (unsigned)number : (unsigned)number;
    char *at = text;
    do *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (negative) *at++ = '-';
    *at = '\0';
    return _strrev(text);
}

static inline int _itoa_s(int number, char *text, size_t size, int base) {
    return !_itoa(number, text, base);
}

#ifdef __cplusplus
static inline int _itoa_s(int number, char *text, int base) { return !_itoa(number, text, base); }
#endif
