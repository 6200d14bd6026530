#include "generator/solver/Chains.h"

namespace runegrid::inline generator {
namespace {

class ChainEvaluator {
public:
    ChainEvaluator(const WidePosition& position, TechniqueSet techniques)
        : m_position(position), m_techniques(techniques & (TechniqueSet{Technique::OnlyRune} | cellPatterns))
    {
    }

    /// Returns nullopt if nothing is deduced. The result is valid until the next call.
    std::optional<ChainDeduction> evaluateBranches(const Triple& first, const Triple& second)
    {
        const CellSet given = m_position.filledCells();
        WidePosition branch = m_position;
        if (!propagateBranch(branch, first))
            return ChainDeduction{{first, second}, true, {}, branch.filledCells() - given};
        // The branches share a TripleTable, so save the first branch's candidates before evaluating the
        // second.
        forEachBlank([&](int row, int column) {
            m_firstBranchCandidates[row][column] = getRemainingCandidates(branch, row, column);
        });
        const CellSet filledByFirst = branch.filledCells();

        branch = m_position;
        if (!propagateBranch(branch, second))
            return ChainDeduction{{second, first}, true, {}, branch.filledCells() - given};
        m_ruledOut.clear();
        forEachBlank([&](int row, int column) {
            const Mask remainingCandidates =
                m_firstBranchCandidates[row][column] | getRemainingCandidates(branch, row, column);
            for (const int value :
                 SetBits(m_position.candidates(ValueAxis, row, column) & ~remainingCandidates))
                m_ruledOut.push_back({row, column, value});
        });
        if (m_ruledOut.empty())
            return std::nullopt;
        return ChainDeduction{
            {first, second}, false, m_ruledOut, (filledByFirst | branch.filledCells()) - given};
    }

private:
    bool propagateBranch(WidePosition& branch, const Triple& entry) const
    {
        return branch.tryFill(entry) && propagate(branch, m_techniques) != PropagationStatus::Contradiction;
    }

    static Mask getRemainingCandidates(const WidePosition& branch, int row, int column)
    {
        return branch.isBlank(row, column) ? branch.candidates(ValueAxis, row, column)
                                           : bit(branch.valueAt(row, column));
    }

    template <typename Visit>
    void forEachBlank(Visit&& visit) const
    {
        for (int row = 0; row < m_position.order(); ++row) {
            for (const int column : SetBits(m_position.openMask(RowAxis, ColumnAxis, row)))
                visit(row, column);
        }
    }

    const WidePosition& m_position;
    TechniqueSet m_techniques;
    std::array<Lanes<maxOrder>, maxOrder> m_firstBranchCandidates;
    std::vector<Triple> m_ruledOut;
};

} // namespace

int findChains(const WidePosition& position, TechniqueSet techniques,
               const std::function<bool(const ChainDeduction&)>& sink)
{
    ChainEvaluator evaluator(position, techniques);
    int choiceCount = 0;
    for (const Axis plane : {ValueAxis, ColumnAxis, RowAxis}) {
        for (int first = 0; first < position.order(); ++first) {
            for (const int second :
                 SetBits(position.openMask(getFirstAxis(plane), getSecondAxis(plane), first))) {
                const Mask options = position.candidates(plane, first, second);
                if (std::popcount(options) != 2)
                    continue;
                ++choiceCount;
                const auto deduction = evaluator.evaluateBranches(
                    makeTriple(plane, first, second, std::countr_zero(options)),
                    makeTriple(plane, first, second, std::countr_zero(options & (options - 1))));
                if (deduction && !sink(*deduction))
                    return choiceCount;
            }
        }
    }
    return choiceCount;
}

} // namespace runegrid::inline generator
