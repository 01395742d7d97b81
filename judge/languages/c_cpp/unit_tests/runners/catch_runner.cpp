// Runs a test of Catch2 2 or 3. See report.h.
#define CATCH_CONFIG_RUNNER
#include JUDGE_FRAMEWORK

#ifdef JUDGE_AMALGAMATED
#define CATCH_AMALGAMATED_CUSTOM_MAIN
#include JUDGE_AMALGAMATED
#endif

#include "report.h"

namespace ccc_judge {
namespace {

#if CATCH_VERSION_MAJOR < 3
using Base = Catch::TestEventListenerBase;
#else
using Base = Catch::EventListenerBase;
#endif

std::string wanted_name;

struct Listener : Base {
    using Base::Base;

    void testCaseStarting(const Catch::TestCaseInfo& test) override {
        Base::testCaseStarting(test);
        is_wanted = test.name == wanted_name;  // a name that ends in * selects others too
    }

    void note(const Catch::AssertionStats& check) {
        const Catch::AssertionResult& result = check.assertionResult;
        if (!is_wanted || result.isOk()) {
            return;
        }
        bool has_thrown = result.getResultType() == Catch::ResultWas::ThrewException;
        std::string text = has_thrown ? "An exception:" : result.getExpressionInMacro() + " failed";
        if (result.hasExpandedExpression()) {
            text += "\nValues: " + result.getExpandedExpression();
        }
        if (has_thrown) {
            text += ' ' + std::string(result.getMessage());
        } else {
            for (const Catch::MessageInfo& info : check.infoMessages) {
                text += '\n' + info.message;
            }
        }
        Catch::SourceLineInfo place = result.getSourceInfo();
        fault.fail(has_thrown ? "error" : "failed", place.file, place.line, text);
    }

    void testCaseEnded(const Catch::TestCaseStats& test) override {
        if (is_wanted && test.totals.testCases.failed > 0) {
            fault.fail("failed", nullptr, 0, "The test failed.");
            ending = fault;
        } else if (is_wanted && test.totals.testCases.allOk()) {
            ending.finish(was_skipped(test.totals.testCases) ? "skipped" : "passed");
        }
        Base::testCaseEnded(test);
    }

    static bool was_skipped(const Catch::Counts& counts) {
        return counts.passed + counts.failedButOk == 0;
    }

#if CATCH_VERSION_MAJOR < 3
    bool assertionEnded(const Catch::AssertionStats& check) override {
        note(check);
        return true;
    }
#else
    void assertionEnded(const Catch::AssertionStats& check) override { note(check); }
#endif

    Ending fault;
    bool is_wanted = false;
};

CATCH_REGISTER_LISTENER(Listener)

std::vector<Test> list_tests() {
    std::vector<Test> tests;
    for (const auto& handle : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        const Catch::TestCaseInfo& test = handle.getTestCaseInfo();
        if (!test.isHidden()) {
            tests.push_back({trimmed(std::string(test.name)), "", std::string(test.name)});
        }
    }
    return tests;
}

void run_test(const Test& test) {
    wanted_name = test.key;
    std::string pattern;
    for (char letter : test.key) {
        if (std::strchr("\\,[]~\"", letter) != nullptr) {
            pattern += '\\';
        }
        pattern += letter;
    }
    Catch::Session session;
    session.configData().testsOrTags = {pattern};
    session.configData().rngSeed = 1;
    session.run();
}

}  // namespace
}  // namespace ccc_judge
