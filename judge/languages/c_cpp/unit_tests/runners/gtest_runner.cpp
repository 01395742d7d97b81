// Runs a test of GoogleTest. See report.h.
#include JUDGE_FRAMEWORK

#include "report.h"

namespace ccc_judge {
namespace {

struct Listener : testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& part) override {
        if (part.failed()) {
            // An exception has no place in a file.
            const char* how = part.file_name() == nullptr ? "error" : "failed";
            ending.fail(how, part.file_name(), part.line_number(), part.message());
        }
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        if (test.result()->Passed()) {
            ending.finish("passed");
        }
    }
};

// The names of a test with parameters or types are PREFIX/SUITE/TYPE and NAME/VALUE.
Test named(const testing::TestInfo& info) {
    std::string suite = info.test_suite_name();
    std::string name = info.name();
    Test test{"", "", suite + '.' + name};
    if (info.type_param() != nullptr) {
        test.variant = suite.substr(suite.rfind('/') + 1);
        suite.erase(suite.rfind('/'));
    }
    if (std::size_t slash = name.find('/'); slash != std::string::npos) {
        test.variant = name.substr(slash + 1);
        name.erase(slash);
    }
    if (std::size_t slash = suite.find('/'); slash != std::string::npos) {
        test.variant.insert(0, suite.substr(0, slash + 1));
        suite.erase(0, slash + 1);
    }
    test.name = suite + '.' + name;
    for (const char* value : {info.value_param(), info.type_param()}) {
        test.values += value == nullptr ? "" : value;
    }
    return test;
}

std::vector<Test> list_tests() {
    int count = arguments.size() - 1;
    testing::InitGoogleTest(&count, arguments.data());
    if (is_death_test) {
        _exit(RUN_ALL_TESTS());
    }
    std::vector<Test> tests;
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    for (int index = 0; index < all.total_test_suite_count(); index++) {
        const testing::TestSuite& suite = *all.GetTestSuite(index);
        for (int number = 0; number < suite.total_test_count(); number++) {
            Test test = named(*suite.GetTestInfo(number));
            bool is_disabled = test.key.find("DISABLED_") != std::string::npos;
            if (!is_disabled && test.key.rfind("GoogleTestVerification.", 0) != 0) {
                tests.push_back(test);
            }
        }
    }
    return tests;
}

void run_test(const Test& test) {
    testing::GTEST_FLAG(filter) = test.key;
    testing::UnitTest::GetInstance()->listeners().Append(new Listener);
    if (RUN_ALL_TESTS() != 0) {
        ending.fail("failed", nullptr, 0, "The test failed.");
    }
}

}  // namespace
}  // namespace ccc_judge

// GoogleTest captures output in the system's folder for temporary files, which is out of reach.
extern "C" int __real_mkstemp(char* path);
extern "C" int __wrap_mkstemp(char* path) {
    const char* name = std::strrchr(path, '/');
    if (path[0] == '/' && name > path && std::strstr(name, "captured_stream.") != nullptr) {
        std::memset(path, '/', name - path);
        path[0] = '.';
    }
    return __real_mkstemp(path);
}
