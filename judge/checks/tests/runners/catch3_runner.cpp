// Runs a test of Catch2 3. See report.h.
#include JUDGE_FRAMEWORK

#ifdef JUDGE_AMALGAMATED
#define CATCH_AMALGAMATED_CUSTOM_MAIN
#include JUDGE_AMALGAMATED
#else
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#endif

using Base = Catch::EventListenerBase;
#include "catch_listener.h"

namespace ccc_judge {
namespace {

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

}  // namespace
}  // namespace ccc_judge
