/* linux.confine and exec, as in start.py, without the cost of copying Python in a fork.
 *
 * pip builds this where it finds a C compiler. It is a plain library, called through ctypes.
 */
#ifdef __linux__
#define _GNU_SOURCE
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OWN_ID = 0x7EADBEEF, LANDLOCK_RESTRICT_SELF = 446, CAPABILITY_VERSION_3 = 0x20080522 };
enum { NOT_CONFINED = 4096 };

/* The same fields as _Plan in start.py. */
struct plan {
    char **arguments, **environment, *folder;
    struct sock_filter *filter;
    long *limits; /* pairs of a resource and its value */
    long filter_length, limit_count, niceness, ruleset;
};

static int confine(const struct plan *plan, const int *streams, struct sock_filter *filter) {
    long id = syscall(SYS_getpid);
    struct sock_fprog program = {plan->filter_length, filter};
    int header[2] = {CAPABILITY_VERSION_3, 0}, no_capabilities[6] = {0};

    for (long i = 0; i < plan->filter_length; i++) {
        filter[i] = plan->filter[i];
        if (filter[i].k == OWN_ID) filter[i].k = id;
    }
    for (int i = 0; i < 3; i++)
        if (dup2(streams[i], i) < 0) return -1;
    for (long i = 0; i < plan->limit_count; i++) {
        struct rlimit limit = {plan->limits[2 * i + 1], plan->limits[2 * i + 1]};
        if (setrlimit(plan->limits[2 * i], &limit)) return -1;
    }
    signal(SIGPIPE, SIG_DFL); /* Python ignores these two */
    signal(SIGXFSZ, SIG_DFL);
    return chdir(plan->folder) || setsid() < 0 ||
           setpriority(PRIO_PROCESS, 0, plan->niceness) ||
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(SYS_capset, header, no_capabilities) ||
           prctl(PR_SET_PDEATHSIG, SIGKILL) || syscall(LANDLOCK_RESTRICT_SELF, plan->ruleset, 0) ||
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

/* The new process's id, or else minus the error number, or -NOT_CONFINED. */
int start(const struct plan *plan, int input, int output, int errors) {
    struct sock_filter filter[plan->filter_length];
    int streams[3] = {input, output, errors};
    volatile int failure = 0; /* the child shares our memory until it execs */
    pid_t child = vfork();
    if (child == 0) {
        if (confine(plan, streams, filter)) {
            failure = NOT_CONFINED;
        } else {
            execve(plan->arguments[0], plan->arguments, plan->environment);
            failure = errno;
        }
        _exit(127);
    }
    if (child < 0) return -errno;
    if (failure) waitpid(child, 0, 0);
    return failure ? -failure : child;
}
#endif
