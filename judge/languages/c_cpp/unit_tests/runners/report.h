// What the C++ runners share. It reports as running.py describes.
//
// A run lists the tests and then runs just one, so that no test meets another's damage.
// Its only argument is the group of the test file.
#pragma once

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace ccc_judge {
namespace {

constexpr std::size_t LONGEST_MESSAGE = 4000;

struct Test {
    std::string name;
    std::string variant;
    std::string key;  // by which the framework selects it
    std::string values = "";
};

// Each runner defines these two. run_test sets `ending`, through its framework's listener.
std::vector<Test> list_tests();
void run_test(const Test& test);

std::vector<char*> arguments;
// GoogleTest starts the program again, with more arguments, for a "threadsafe" death test.
bool is_death_test = false;

std::string escaped(const std::string& text) {
    std::string result;
    for (char letter : text) {
        if (letter == '\\') {
            result += "\\\\";
        } else if (letter == '\n') {
            result += "\\n";
        } else if (letter == '\t') {
            result += "\\t";
        } else {
            result += letter;
        }
    }
    return result;
}

struct Channel {
    Channel() {
        char chunk[4096];
        for (ssize_t size; (size = read(0, chunk, sizeof chunk)) > 0;) {
            input.append(chunk, size);
        }
        descriptor = fcntl(1, F_DUPFD_CLOEXEC, 100);
        dup2(open("/dev/null", O_WRONLY), 1);
    }

    bool is_left_out(const std::string& id) const {
        return input.find('\n' + id + '\n') != std::string::npos;
    }

    void send(const std::string& event, const std::string& id, const std::string& message,
              const std::string& frames = "") const {
        std::string line = '\n' + input.substr(0, input.find('\n')) + '\t' + event + '\t' + id;
        line += '\t' + escaped(message.substr(0, LONGEST_MESSAGE)) + '\t' + escaped(frames) + '\n';
        if (write(descriptor, line.data(), line.size()) < 0) {
            _exit(1);
        }
    }

    std::string input;
    int descriptor;
    std::string running = "\t\t";
};

// It is made before any global object of the student's.
Channel channel __attribute__((init_priority(101)));

struct Ending {
    void fail(const std::string& how, const char* file, long line, const std::string& text) {
        if (event == "failed" || event == "error") {
            return;
        }
        event = how;
        message = text;
        if (file != nullptr && line > 0) {
            frames = std::string(file) + ':' + std::to_string(line);
        }
    }

    void finish(const std::string& how) {
        if (event.empty()) {
            event = how;
        }
    }

    std::string event;
    std::string message;
    std::string frames;
} ending;

[[maybe_unused]] std::string trimmed(const std::string& text) {
    std::size_t first = text.find_first_not_of(' ');
    if (first == std::string::npos) {
        return text;
    }
    return text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

// Tests that share a name become its variants 1, 2 and so on.
void number_namesakes(std::vector<Test>& tests) {
    std::map<std::string, int> counts, seen;
    for (const Test& test : tests) {
        counts[test.name] += test.variant.empty();
    }
    for (Test& test : tests) {
        if (counts[test.name] > 1) {
            test.variant = std::to_string(++seen[test.name]);
        }
    }
}

void run_next(const std::string& group) {
    std::vector<Test> tests = list_tests();
    number_namesakes(tests);
    const Test* next = nullptr;
    std::string next_id;
    for (const Test& test : tests) {
        std::string all_variants = escaped(group) + '\t' + escaped(test.name) + '\t';
        std::string id = all_variants + escaped(test.variant);
        channel.send("found", id, "");
        if (next == nullptr && !channel.is_left_out(id) && !channel.is_left_out(all_variants)) {
            next = &test;
            next_id = id;
        }
    }
    channel.send("listed", "\t\t", "");
    if (next != nullptr) {
        channel.running = next_id;
        channel.send("start", next_id, "");
        channel.send("values", next_id, next->values);
        run_test(*next);
        ending.finish("skipped");
        channel.send(ending.event, next_id, ending.message, ending.frames);
    }
}

}  // namespace
}  // namespace ccc_judge

// The stub of a function that the student has not defined calls this.
extern "C" void ccc_judge_lacks(int key) {
    ccc_judge::channel.send("lacks", ccc_judge::channel.running, std::to_string(key));
    if (ccc_judge::is_death_test) {
        kill(getppid(), SIGABRT);  // or the test would take this end for the one that it expects
    }
    _exit(0);
}

// The linker calls this in place of any main of the student's or the tests'.
extern "C" int __wrap_main(int count, char** arguments) {
    ccc_judge::arguments.assign(arguments, arguments + count + 1);
    ccc_judge::is_death_test = count > 2;
    ccc_judge::run_next(arguments[1]);
    _exit(0);
}
