// Runs a test of doctest. See report.h.
#define DOCTEST_CONFIG_IMPLEMENT
#include JUDGE_FRAMEWORK

#include "report.h"

namespace ccc_judge {
namespace {

std::vector<Test> listed;

struct Reporter : doctest::IReporter {
    explicit Reporter(const doctest::ContextOptions&) {}

    void report_query(const doctest::QueryData& query) override {
        for (unsigned index = 0; index < query.num_data; index++) {
            listed.push_back({trimmed(query.data[index]->m_name), "", std::to_string(index + 1)});
        }
    }

    void log_assert(const doctest::AssertData& check) override {
        if (!check.m_failed || (check.m_at & doctest::assertType::is_warn)) {
            return;
        }
        std::string text = doctest::assertString(check.m_at);
        text += std::string("( ") + check.m_expr + " ) failed";
        if (check.m_threw) {
            text += std::string("\nIt threw: ") + check.m_exception.c_str();
        } else if (check.m_decomp.size() > 0) {
            text += std::string("\nValues: ") + check.m_decomp.c_str();
        }
        for (int index = 0; index < get_num_active_contexts(); index++) {
            std::ostringstream context;
            get_active_contexts()[index]->stringify(&context);
            text += '\n' + context.str();
        }
        fault.fail("failed", check.m_file, check.m_line, text);
    }

    void log_message(const doctest::MessageData& message) override {
        if (!(message.m_severity & doctest::assertType::is_warn)) {
            fault.fail("failed", message.m_file, message.m_line, message.m_string.c_str());
        }
    }

    void test_case_exception(const doctest::TestCaseException& error) override {
        fault.fail("error", nullptr, 0, std::string("An exception: ") + error.error_string.c_str());
    }

    void test_case_end(const doctest::CurrentTestCaseStats&) override { has_run = true; }
    void test_run_start() override {}
    void test_run_end(const doctest::TestRunStats& run) override {
        // A test may be marked as one that should fail.
        if (run.numTestCasesFailed > 0) {
            fault.fail("failed", nullptr, 0, "The test failed.");
            ending = fault;
        } else if (has_run) {
            ending.finish("passed");
        }
    }
    void test_case_start(const doctest::TestCaseData&) override {}
    void test_case_reenter(const doctest::TestCaseData&) override {}
    void subcase_start(const doctest::SubcaseSignature&) override {}
    void subcase_end() override {}
    void test_case_skipped(const doctest::TestCaseData&) override {}

    Ending fault;
    bool has_run = false;
};

DOCTEST_REGISTER_REPORTER("judge", 1, Reporter);

std::vector<Test> list_tests() {
    const char* arguments[] = {"tests", "--reporters=judge", "--list-test-cases"};
    doctest::Context(3, arguments).run();
    return listed;
}

void run_test(const Test& test) {
    std::string first = "--first=" + test.key, last = "--last=" + test.key;
    const char* arguments[] = {"tests", "--reporters=judge", first.c_str(), last.c_str()};
    doctest::Context(4, arguments).run();
}

}  // namespace
}  // namespace ccc_judge
