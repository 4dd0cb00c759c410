#pragma once

#include <QTest>

namespace pixtally::test {

// Lets the test program run a suite by name: PROGRAM SUITE [Qt Test's options]. The function is that suite's main().
bool registerSuite(const char* name, int (*run)(int argc, char** argv)) noexcept;

template <typename Suite, typename Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace pixtally::test

// Takes the place of QTEST_MAIN. The suite's class has the name of its file.
#define PIXTALLY_SUITE(Suite, Application)                                                                             \
    const bool is##Suite##Registered =                                                                                 \
        pixtally::test::registerSuite(#Suite, &pixtally::test::runSuite<Suite, Application>);
