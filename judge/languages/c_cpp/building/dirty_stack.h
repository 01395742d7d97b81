/* Starts the main of a quick build on a stack without zeros. An unset variable is then unlikely to
   give the right answer by luck, and the ordinary build decides. */
extern "C" int __real_main(int, char **, char **);

static void fill_stack() {
    volatile char bytes[8192];
    __builtin_memset(const_cast<char *>(bytes), 0xA5, sizeof bytes);
}

extern "C" int __wrap_main(int count, char **arguments, char **environment) {
    fill_stack();
    return __real_main(count, arguments, environment);
}
