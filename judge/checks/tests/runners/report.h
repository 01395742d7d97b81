// What the C++ runners share. It reports as running.py describes.
//
// A run lists the tests and then runs just one, so that no test meets another's damage.
// Its only argument is the group of the test file.
#pragma once

#include <fcntl.h>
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
};

// Each runner defines these two. run_test sets `ending`, through its framework's listener.
std::vector<Test> list_tests();
void run_test(const Test& test);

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

    void send(const std::string& event, const std::string& id, const std::string& message) const {
        std::string line = '\n' + input.substr(0, input.find('\n')) + '\t' + event + '\t' + id;
        line += '\t' + escaped(message.substr(0, LONGEST_MESSAGE)) + "\t\n";
        if (write(descriptor, line.data(), line.size()) < 0) {
            _exit(1);
        }
    }

    std::string input;
    int descriptor;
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
            message = std::string(file) + ':' + std::to_string(line) + ": " + text;
        }
    }

    void finish(const std::string& how) {
        if (event.empty()) {
            event = how;
        }
    }

    std::string event;
    std::string message;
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
        channel.send("start", next_id, "");
        run_test(*next);
        ending.finish("skipped");
        channel.send(ending.event, next_id, ending.message);
    }
}

}  // namespace
}  // namespace ccc_judge

// The linker calls this in place of any main of the student's or the tests'.
extern "C" int __wrap_main(int, char** arguments) {
    ccc_judge::run_next(arguments[1]);
    _exit(0);
}
