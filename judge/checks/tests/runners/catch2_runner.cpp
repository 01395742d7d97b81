// Runs a test of Catch2 2. See report.h.
#define CATCH_CONFIG_RUNNER
#include JUDGE_FRAMEWORK

#define JUDGE_CATCH_2
using Base = Catch::TestEventListenerBase;
#include "catch_listener.h"

namespace ccc_judge {
namespace {

CATCH_REGISTER_LISTENER(Listener)

std::vector<Test> list_tests() {
    std::vector<Test> tests;
    for (const auto& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        if (!test.isHidden()) {
            tests.push_back({trimmed(test.name), "", test.name});
        }
    }
    return tests;
}

}  // namespace
}  // namespace ccc_judge
