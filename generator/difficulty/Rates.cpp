#include "generator/difficulty/Rates.h"

#include "model/base/Limits.h"

namespace runegrid::inline generator {
namespace {

constexpr int referenceOrder = 9;

/// The regular player's rate at referenceOrder and size 1. The singles and sets are scaled to Sudoku solving
/// times. The other values are estimates, to be calibrated from playtests.
constexpr Rate getBaseRate(Technique technique)
{
    switch (technique) {
    case Technique::LastCell:
        return 121'500;
    case Technique::IdentityLine:
        return 108'000;
    case Technique::DiagonalSet:
        return 90'000;
    case Technique::FirstLineMirror:
        return 81'000;
    case Technique::CosetBlock:
        return 67'500;
    case Technique::IdentityMirror:
    case Technique::Inverse:
        return 60'000;
    case Technique::OnlyCellInRow:
    case Technique::OnlyCellInColumn:
        return 47'000;
    case Technique::Rectangle:
        return 40'000;
    case Technique::OnlyRune:
        return 35'000;
    case Technique::FullMirror:
        return 28'000;
    case Technique::RowSet:
    case Technique::ColumnSet:
        return 27'000;
    case Technique::RuneSet:
    case Technique::IdentityCandidate:
        return 13'500;
    case Technique::Associativity:
        // Below Technique::OnlyRune at size 3, or no explained solve under group rules would use that.
        return 3'800;
    case Technique::Chain:
        return 8'100;
    case Technique::Search:
        break;
    }
    return 3'400;
}

} // namespace

RateTable::RateTable(const PlayerProfile& profile, int order)
    : m_entryMicroseconds(std::int64_t{profile.entryMilliseconds} * 1000)
{
    for (const Technique technique : enumValues<Technique>())
        m_rates[technique] =
            static_cast<std::uint32_t>(getBaseRate(technique) * profile.rateMultipliers[technique] *
                                       referenceOrder * referenceOrder / (Rate{1000} * order * order));
}

void RunAverage::addRun(std::int64_t microseconds)
{
    if (m_runCount++ == 0)
        m_firstMicroseconds = microseconds;
    m_totalMicroseconds += microseconds;
    const std::int64_t relative =
        std::min<std::int64_t>(microseconds / (m_firstMicroseconds / 1000 + 1), 50'000);
    m_relativeSum += relative;
    m_relativeSquareSum += relative * relative;
}

int RunAverage::meanSeconds() const
{
    return static_cast<int>(
        std::min<std::int64_t>((meanMicroseconds() + 500'000) / 1'000'000, maxStoredEffort));
}

bool RunAverage::isPrecise() const
{
    constexpr int minRunCount = 4;
    constexpr int maxRunCount = 32;
    if (m_runCount < minRunCount || m_runCount >= maxRunCount)
        return m_runCount >= maxRunCount;
    constexpr std::int64_t inverseSquaredError = 2500;
    const std::int64_t squaredSum = m_relativeSum * m_relativeSum;
    return (m_runCount * m_relativeSquareSum - squaredSum) * inverseSquaredError <=
           squaredSum * (m_runCount - 1);
}

} // namespace runegrid::inline generator
