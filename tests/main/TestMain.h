#pragma once

#include "tests/support/ValuePrinting.h"

#include <QObject>
#include <QTest>

#include <memory>

namespace runegrid::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory);

} // namespace runegrid::test

/// Registers a Qt Test class with its directory's test program. The class must have the name of its file.
#define RUNEGRID_TEST(Class)                                                                                 \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        runegrid::test::registerTest(#Class, [] { return std::unique_ptr<QObject>(new (Class)); });
