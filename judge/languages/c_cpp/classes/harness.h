// What a driver may use, and what runs its contracts. It comes after probe.h, and is C++11.
// harness.py defines JUDGED_SECRET, a name that is new in each build.

namespace judged {

// The C library's own headers would declare names that the submission may have used.
#define JUDGED_TEXT(text) #text
#define JUDGED_VALUE(macro) JUDGED_TEXT(macro)
#define JUDGED_IMPORT(name) __asm__(JUDGED_VALUE(__USER_LABEL_PREFIX__) #name)
long c_write(int, const void*, unsigned long) JUDGED_IMPORT(write);
int c_fork() JUDGED_IMPORT(fork);
int c_wait_for(int, int*, int) JUDGED_IMPORT(waitpid);
int c_close(int) JUDGED_IMPORT(close);
int c_at_exit(void (*)()) JUDGED_IMPORT(atexit);
int c_timer(int, const long*, long*) JUDGED_IMPORT(setitimer);
void* c_map(void*, unsigned long, int, int, int, long) JUDGED_IMPORT(mmap);
int c_unmap(void*, unsigned long) JUDGED_IMPORT(munmap);
[[noreturn]] void c_exit(int) JUDGED_IMPORT(_exit);

enum {
    JUDGED_CPU_TIMER = 2,    // ITIMER_PROF
    JUDGED_CPU_SIGNAL = 27,  // SIGPROF
    JUDGED_READ_WRITE = 3,   // PROT_READ | PROT_WRITE
#ifdef __APPLE__
    JUDGED_SHARED_MEMORY = 0x1001,  // MAP_SHARED | MAP_ANONYMOUS
#else
    JUDGED_SHARED_MEMORY = 0x21,
#endif
};

// The submission can't declare what is in here, so it can't call it.
inline namespace JUDGED_SECRET {

int chosen_contract;
int trial_milliseconds;

// Only a message that stands between two copies of the secret counts.
inline void tell_judge(const char* word, const char* sentence) {
    const char* secret = JUDGED_VALUE(JUDGED_SECRET);
    char line[700];
    c_write(2, line,
            __builtin_snprintf(line, sizeof line, "%s %s %.500s%s", secret, word, sentence, secret));
}

// For drivers: ends the check with "pass", "fail", "unclear" or "moot".
[[noreturn]] inline void conclude(const char* verdict, const char* sentence) {
    tell_judge(verdict, sentence);
    c_exit(0);
}

}  // namespace JUDGED_SECRET

// For drivers: ends the check as failed, with a sentence in the manner of printf.
#define EXPECT(condition, ...)                                          \
    do {                                                                \
        if (!(condition)) {                                             \
            char sentence[500];                                         \
            __builtin_snprintf(sentence, sizeof sentence, __VA_ARGS__); \
            conclude("fail", sentence);                                 \
        }                                                               \
    } while (0)

// For drivers: whether a trial gives true, without crashing or looping. It leaves no trace.
template <class Trial> bool works(Trial trial) {
    // The answer comes back in shared memory, as the submission could choose an exit status.
    void* shared = c_map(0, 1, JUDGED_READ_WRITE, JUDGED_SHARED_MEMORY, -1, 0);
    int child = shared == (void*)-1 ? -1 : c_fork();
    if (child < 0) conclude("unclear", "");
    volatile bool& gave_true = *(volatile bool*)shared;
    if (child == 0) {
        const long timer[] = {0, 0, trial_milliseconds / 1000, trial_milliseconds % 1000 * 1000};
        c_timer(JUDGED_CPU_TIMER, timer, 0);
        c_close(2);
        gave_true = trial() ? true : false;
        c_exit(0);
    }
    int status = 0;
    c_wait_for(child, &status, 0);
    if ((status & 127) == JUDGED_CPU_SIGNAL) tell_judge("slow", "");
    bool answer = gave_true;
    c_unmap(shared, 1);
    return answer;
}

// For drivers: a new object, which is never copied or destroyed. The filler shows up
// members that are left without a value.
template <class T> T& make(int filler = 0x55) {
    void* memory = __builtin_memset(__builtin_malloc(sizeof(T)), filler, sizeof(T));
    return *::new (memory) T;
}

template <class Result> void call_main(Result (*entry)(), char**) { entry(); }
template <class Result, class Words> void call_main(Result (*entry)(int, Words), char** words) {
    entry(1, (Words)words);
}

}  // namespace judged
