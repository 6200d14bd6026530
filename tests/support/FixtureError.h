#pragma once

#include <QString>

#include <stdexcept>

namespace runegrid::test {

/// Fails the current test with `message` from a helper that cannot return. The stack is unwound, so temporary
/// files and child processes are cleaned up, and main() continues with the next test class.
[[noreturn]] inline void failFixture(const QString& message)
{
    throw std::runtime_error(message.toStdString());
}

} // namespace runegrid::test
