/* Finds leaks at exit, in a program that is built with AddressSanitizer.
 *
 * LeakSanitizer must trace its own process, which containment refuses. This does its work from
 * inside: it notes each block that is allocated, and at exit follows pointers from all that is
 * still alive. check.py reads the lines that it prints, and leaves each doubt to a person.
 *
 * A student may well write a qsort, a strstr or a stat, which would replace the library's. So this
 * calls their rarer relatives.
 *
 * Link with --wrap=main, --wrap=mmap and --wrap=mmap64.
 */
#undef _GNU_SOURCE
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* It reads the gaps between variables too, which the sanitizer would take for an error. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

enum {
    REPORT_DESCRIPTOR = 200,
    SMALL_BLOCK = 256,        /* may be a packed struct, with a pointer at any offset */
    THREAD_RECORD = 1536,     /* the start of the C library's, with pthread_setspecific's values */
    THREAD_WAIT_STEPS = 200,  /* of a millisecond */
    REMEMBERED_CALLERS = 251,
    LONGEST_PATH = 4096
};

/* The sanitizer's interface. GCC does not ship a header for all of it. */
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
int __sanitizer_get_ownership(const volatile void *);
size_t __sanitizer_get_allocated_size(const volatile void *);
void __sanitizer_set_report_fd(void *);
size_t __asan_get_alloc_stack(void *, void **, size_t, int *);
void __sanitizer_symbolize_pc(void *, const char *, char *, size_t);
void __asan_describe_address(void *);
void *__asan_get_current_fake_stack(void);
void *__asan_addr_is_in_fake_stack(void *, void *, void **, void **);

int __real_main(int, char **, char **);
void *__real_mmap(void *, size_t, int, int, int, off_t);
extern char __executable_start[], etext[];
extern void *__libc_stack_end;

typedef uintptr_t __attribute__((aligned(1), may_alias)) Word;
typedef struct {
    char *start;
    size_t size;
    int is_reached, must_be_freed;
} Block;

static Block *blocks; /* also holds freed ones, until it is next compacted */
static size_t block_count, block_room;
static Block **unscanned;
static size_t unscanned_count;
static char lock;
static __thread int is_own_work;
static int main_has_returned, is_unsure, has_mapped, is_strict, report_descriptor;
static pthread_t first_thread;

static void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vdprintf(report_descriptor, format, values);
    va_end(values);
}

/* Noting blocks */

UNCHECKED static int by_address(const void *one, const void *other, void *unused) {
    char *first = ((const Block *)one)->start, *second = ((const Block *)other)->start;
    return (first > second) - (first < second);
}

/* Keep each block that is still allocated, once, in order of address. */
UNCHECKED static void compact(void) {
    size_t live = 0;
    for (size_t i = 0; i < block_count; i++)
        if (__sanitizer_get_ownership(blocks[i].start) && blocks[i].start != (char *)blocks)
            blocks[live++].start = blocks[i].start;
    if (live)
        qsort_r(blocks, live, sizeof(Block), by_address, NULL);
    block_count = 0;
    for (size_t i = 0; i < live; i++)
        if (block_count == 0 || blocks[i].start != blocks[block_count - 1].start)
            blocks[block_count++].start = blocks[i].start;
}

UNCHECKED static void make_room(void) {
    compact();
    if (2 * block_count < block_room)
        return;
    size_t room = 2 * block_room + 4096;
    Block *larger = realloc(blocks, room * sizeof(Block));
    if (!larger) {
        is_unsure = 1;
        return;
    }
    blocks = larger;
    block_room = room;
}

UNCHECKED static void on_allocation(const volatile void *start, size_t size) {
    if (is_own_work || is_unsure)
        return;
    is_own_work = 1;
    while (__atomic_test_and_set(&lock, __ATOMIC_ACQUIRE))
        sched_yield();
    if (block_count == block_room)
        make_room();
    if (block_count < block_room)
        blocks[block_count++].start = (char *)start;
    __atomic_clear(&lock, __ATOMIC_RELEASE);
    is_own_work = 0;
}

static void on_release(const volatile void *start) {}

/* A child is not checked for leaks, and must not wait for a lock that a lost thread holds. */
static void on_fork(void) { is_unsure = 1; }

/* Following pointers */

UNCHECKED static void reach(Block *block) {
    if (!block->is_reached) {
        block->is_reached = 1;
        unscanned[unscanned_count++] = block;
    }
}

/* A pointer to any place in a block, or just past its end, keeps it. */
UNCHECKED static void follow(uintptr_t address) {
    size_t low = 0, high = block_count;
    if (address < (uintptr_t)blocks[0].start)
        return;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if ((uintptr_t)blocks[middle].start <= address)
            low = middle;
        else
            high = middle;
    }
    if (address - (uintptr_t)blocks[low].start <= blocks[low].size)
        reach(&blocks[low]);
}

UNCHECKED static void scan(const char *start, size_t size) {
    size_t step = size <= SMALL_BLOCK ? 1 : sizeof(Word);
    for (size_t i = -(uintptr_t)start % step; i + sizeof(Word) <= size; i += step)
        follow(*(const Word *)(start + i));
}

UNCHECKED static void scan_reached_blocks(void) {
    while (unscanned_count) {
        Block *block = unscanned[--unscanned_count];
        scan(block->start, block->size);
    }
}

UNCHECKED static int scan_globals(struct dl_phdr_info *module, size_t size, void *unused) {
    if (strcasestr(module->dlpi_name, "san.so")) /* the sanitizer's own records of the blocks */
        return 0;
    if (is_strict && !module->dlpi_name[0]) /* the program itself */
        return 0;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
            scan((char *)(module->dlpi_addr + segment->p_vaddr), segment->p_memsz);
        if (segment->p_type == PT_TLS && module->dlpi_tls_data)
            scan(module->dlpi_tls_data, segment->p_memsz);
    }
    return 0;
}

/* The sanitizer keeps some local variables in frames of its own, which the real ones point to. */
UNCHECKED static void scan_stack(void **innermost) {
    void *fake_stack = __asan_get_current_fake_stack();
    for (void **place = innermost; place < (void **)__libc_stack_end; place++) {
        void *start, *end;
        follow((uintptr_t)*place);
        if (__asan_addr_is_in_fake_stack(fake_stack, *place, &start, &end))
            scan(start, (char *)end - (char *)start);
    }
}

/* Telling the program's blocks from the libraries' */

/* Say whether this code is in a library function whose caller must free what it returns. */
static int hands_blocks_over(void *code) {
    static struct { void *code; int answer; } known[REMEMBERED_CALLERS]; /* dladdr is slow */
    size_t slot = (uintptr_t)code % REMEMBERED_CALLERS;
    if (known[slot].code != code) {
        Dl_info found;
        const char *name = dladdr(code, &found) && found.dli_sname ? found.dli_sname : "";
        known[slot].code = code;
        known[slot].answer = strcasestr(name, "getdelim") || strcasestr(name, "strdup");
    }
    return known[slot].answer;
}

/* Say whether this code is from a header of the C++ library, as a vector's allocator is. */
static int is_cpp_library(void *code) {
    static struct { void *code; int answer; } known[REMEMBERED_CALLERS];
    size_t slot = (uintptr_t)code % REMEMBERED_CALLERS;
    if (known[slot].code != code) {
        static char source[LONGEST_PATH];
        __sanitizer_symbolize_pc(code, "%s", source, sizeof source);
        known[slot].code = code;
        known[slot].answer = strcasestr(source, "/include/c++/") != NULL;
    }
    return known[slot].answer;
}

UNCHECKED static char *caller_of_allocator(Block *block) {
    void *frames[2];
    int thread;
    return __asan_get_alloc_stack(block->start, frames, 2, &thread) < 2 ? NULL : frames[1];
}

UNCHECKED static int is_the_programs(Block *block) {
    char *caller = caller_of_allocator(block);
    return (caller >= __executable_start && caller < etext) || hands_blocks_over(caller);
}

/* The check itself */

/* Another thread's stack may hold pointers. One that was just joined needs a moment to go. */
static int is_only_thread(void) {
    struct timespec millisecond = {0, 1000000};
    for (int step = 0; step < THREAD_WAIT_STEPS; step++) {
        struct stat threads;
        if (fstatat(AT_FDCWD, "/proc/self/task", &threads, 0) != 0)
            return 0;
        if (threads.st_nlink == 3) /* two, and one for each thread */
            return pthread_self() == first_thread;
        clock_nanosleep(CLOCK_MONOTONIC, 0, &millisecond, NULL);
    }
    return 0;
}

UNCHECKED static void reach_all_that_is_alive(void **innermost) {
    dl_iterate_phdr(scan_globals, NULL);
    scan((char *)pthread_self(), THREAD_RECORD);
    for (char **setting = environ; setting && *setting; setting++)
        follow((uintptr_t)*setting);
    scan_reached_blocks();
    for (size_t i = 0; i < block_count; i++)
        if (!blocks[i].is_reached && !is_the_programs(&blocks[i]))
            reach(&blocks[i]);
    scan_reached_blocks();
    if (main_has_returned)
        return;
    /* exit() skips the destructors of local containers, so only their blocks are always excused. */
    for (size_t i = 0; i < block_count; i++)
        blocks[i].must_be_freed = is_strict && !blocks[i].is_reached
                                  && !is_cpp_library(caller_of_allocator(&blocks[i]));
    scan_stack(innermost);
    scan_reached_blocks();
    for (size_t i = 0; i < block_count; i++)
        blocks[i].is_reached &= !blocks[i].must_be_freed;
}

/* Count the lost blocks, and describe one to which no other points, if there is such a one. */
UNCHECKED static void report_lost_blocks(void) {
    size_t count = 0, bytes = 0;
    Block *example = NULL;
    for (size_t i = 0; i < block_count; i++) {
        count += !blocks[i].is_reached;
        bytes += blocks[i].is_reached ? 0 : blocks[i].size;
    }
    for (size_t i = 0; i < block_count; i++) {
        if (!blocks[i].is_reached) {
            example = &blocks[i]; /* no earlier one leads to it */
            reach(example);
            scan_reached_blocks();
        }
    }
    if (!example) {
        say("==memory check== nothing lost\n");
    } else if (!has_mapped) {
        say("==memory check== lost %zu blocks, %zu bytes\n", count, bytes);
        __asan_describe_address(example->start);
    }
}

UNCHECKED __attribute__((noinline)) static void find_leaks(void) {
    compact();
    unscanned = malloc((block_count + 1) * sizeof(Block *));
    if (!block_count)
        say("==memory check== nothing lost\n");
    if (!block_count || !unscanned)
        return;
    for (size_t i = 0; i < block_count; i++) {
        int is_own = blocks[i].start == (char *)unscanned;
        blocks[i].size = is_own ? 0 : __sanitizer_get_allocated_size(blocks[i].start);
        blocks[i].is_reached = is_own;
    }
    reach_all_that_is_alive(__builtin_frame_address(0));
    report_lost_blocks();
}

/* This priority runs it before the program's constructors, and after its destructors. */
__attribute__((constructor(101))) static void begin(void) {
    first_thread = pthread_self();
    is_strict = secure_getenv("MEMORY_CHECK_STRICT") != NULL;
    /* The program may close its standard error, or send it to a file. */
    report_descriptor = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, REPORT_DESCRIPTOR);
    if (report_descriptor < 0)
        report_descriptor = STDERR_FILENO;
    __sanitizer_set_report_fd((void *)(intptr_t)report_descriptor);
    pthread_atfork(NULL, NULL, on_fork);
    if (__sanitizer_install_malloc_and_free_hooks(on_allocation, on_release))
        say("==memory check== started\n");
}

UNCHECKED __attribute__((destructor(101))) static void finish(void) {
    __builtin_unwind_init(); /* puts the pointers that are in registers on the stack */
    is_own_work = 1;
    say("\n==memory check== searching\n");
    if (!is_unsure && is_only_thread())
        find_leaks();
}

int __wrap_main(int count, char **arguments, char **environment) {
    int status = __real_main(count, arguments, environment);
    main_has_returned = 1;
    return status;
}

/* Memory that the program maps for itself may hold pointers, and is not scanned. */
void *__wrap_mmap(void *start, size_t size, int access, int flags, int file, off_t offset) {
    if (access != PROT_READ)
        has_mapped = 1;
    return __real_mmap(start, size, access, flags, file, offset);
}

void *__wrap_mmap64(void *start, size_t size, int access, int flags, int file, off_t offset) {
    return __wrap_mmap(start, size, access, flags, file, offset);
}
