#include "generator/solver/Sets.h"

#include <algorithm>

// A line matches its open members to its open targets one to one. Given any perfect matching, add an edge
// from each member to the members whose targets it could take. The set reachable from a member is a locked
// subset, so all are found in polynomial time; enumerating subsets would take 2^32 steps at order 32.
namespace runegrid::inline generator {
namespace {

using SetSink = std::function<void(const SetDeduction&)>;
using MaskPerIndex = std::array<Mask, maxOrder>;

class BipartiteMatching {
public:
    explicit BipartiteMatching(const MaskPerIndex& options) : m_options(options) {}

    bool addMember(int member)
    {
        Mask visited = 0;
        return augment(member, visited);
    }

    Mask matchedTargets() const { return m_matchedTargets; }
    int getMatchedMember(int target) const { return m_matchedMembers[target]; }

private:
    bool augment(int member, Mask& visited)
    {
        if (const Mask unmatched = m_options[member] & ~m_matchedTargets) {
            m_matchedTargets |= bit(std::countr_zero(unmatched));
            m_matchedMembers[std::countr_zero(unmatched)] = member;
            return true;
        }
        const Mask unvisited = m_options[member] & ~visited;
        visited |= unvisited;
        for (const int target : SetBits(unvisited)) {
            if (augment(m_matchedMembers[target], visited)) {
                m_matchedMembers[target] = member;
                return true;
            }
        }
        return false;
    }

    const MaskPerIndex& m_options;
    /// Valid for m_matchedTargets.
    std::array<std::uint8_t, maxOrder> m_matchedMembers{};
    Mask m_matchedTargets = 0;
};

/// For each bit, whether it is set in at least one, two and three of the added masks.
struct BitCounter {
    Mask once = 0;
    Mask twice = 0;
    Mask thrice = 0;

    void add(Mask mask)
    {
        thrice |= twice & mask;
        twice |= once & mask;
        once |= mask;
    }
};

/// The indices of the third axis that index i of axis A and index j of axis B can share.
template <Axis A, Axis B>
Mask getSharedCandidates(const WidePosition& position, int i, int j)
{
    constexpr auto plane = static_cast<Axis>(3 - A - B);
    return A < B ? position.candidates(plane, i, j) : position.candidates(plane, j, i);
}

/// Whether some member reaches another that cannot reach it, which is required for any elimination. This is
/// rare, and much faster to test than computing the transitive closure. Each target stands for its member.
bool hasAsymmetricReachability(const MaskPerIndex& options, const BipartiteMatching& matching)
{
    for (Mask remaining = matching.matchedTargets(); remaining != 0;) {
        Mask from = remaining & -remaining;
        Mask to = from;
        for (std::pair<Mask, Mask> before; (from & to) != remaining && before != std::pair(from, to);) {
            before = {from, to};
            for (const int target : SetBits(remaining)) {
                const Mask successors = options[matching.getMatchedMember(target)];
                from |= successors & -(from >> target & 1);
                to |= Mask{(successors & to) != 0} << target;
            }
        }
        if (from != to)
            return true;
        remaining &= ~from;
    }
    return false;
}

void reportLockedSets(SetDeduction deduction, Axis lineAxis, Mask members, const MaskPerIndex& options,
                      const BipartiteMatching& matching, const SetSink& sink)
{
    if (!hasAsymmetricReachability(options, matching))
        return;
    MaskPerIndex reachable{};
    for (const int member : SetBits(members)) {
        for (const int target : SetBits(options[member]))
            reachable[member] |= bit(matching.getMatchedMember(target));
    }
    for (const int via : SetBits(members)) {
        for (const int member : SetBits(members))
            reachable[member] |= hasBit(reachable[member], via) ? reachable[via] : 0;
    }

    std::vector<Triple> ruledOut;
    Mask reported = 0;
    for (const int member : SetBits(members)) {
        if (reachable[member] == members || hasBit(reported, member))
            continue;
        deduction.members = reachable[member];
        deduction.targets = 0;
        for (const int innerMember : SetBits(deduction.members)) {
            deduction.targets |= options[innerMember];
            reported |= reachable[innerMember] == deduction.members ? bit(innerMember) : 0;
        }
        ruledOut.clear();
        for (const int outerMember : SetBits(members & ~deduction.members)) {
            for (const int target : SetBits(options[outerMember] & deduction.targets))
                ruledOut.push_back(makeTriple(lineAxis, outerMember, target, deduction.line));
        }
        deduction.ruledOut = ruledOut;
        if (!ruledOut.empty())
            sink(deduction);
    }
}

template <Axis LineAxis>
bool findSetsAlong(const WidePosition& position, Technique technique, const SetSink& sink)
{
    constexpr Axis memberAxis = getFirstAxis(LineAxis);
    constexpr Axis targetAxis = getSecondAxis(LineAxis);
    MaskPerIndex options{};
    for (int line = 0; line < position.order(); ++line) {
        const Mask members = position.openMask(LineAxis, memberAxis, line);
        const int size = std::popcount(members);
        // A locked subset of s members has at most s options each, and leaves size - s targets with at most
        // size - s candidate members each. Counting up to three excludes nearly every s.
        BitCounter smallEnough;
        for (const int member : SetBits(members)) {
            options[member] = getSharedCandidates<LineAxis, memberAxis>(position, line, member);
            smallEnough.add(~makeLowMask(std::popcount(options[member])));
        }
        Mask sizes = (smallEnough.once & 0b11) | (smallEnough.twice & bit(2)) | smallEnough.thrice;
        if ((sizes & makeLowMask(size)) == 0)
            continue;
        BitCounter largeEnough;
        for (const int target : SetBits(position.openMask(LineAxis, targetAxis, line))) {
            const int memberCount =
                std::popcount(getSharedCandidates<LineAxis, targetAxis>(position, line, target));
            largeEnough.add(makeLowMask(std::min(size, size - memberCount + 1)));
        }
        sizes &= (largeEnough.once & ~makeLowMask(size - 1)) |
                 (largeEnough.twice & ~makeLowMask(std::max(0, size - 2))) | largeEnough.thrice;
        if (sizes == 0)
            continue;

        BipartiteMatching matching(options);
        for (const int member : SetBits(members)) {
            if (!matching.addMember(member))
                return false;
        }
        reportLockedSets({technique, line, 0, 0, {}}, LineAxis, members, options, matching, sink);
    }
    return true;
}

void findIdentityCandidates(const WidePosition& position, const SetSink& sink)
{
    std::vector<Triple> ruledOut;
    for (int element = 0; element < position.order(); ++element) {
        bool changesAnother = false;
        ruledOut.clear();
        for (int other = 0; other < position.order(); ++other) {
            for (const Cell cell : {Cell{element, other}, Cell{other, element}}) {
                const Triple unchanged{cell.row, cell.column, other};
                if (!position.isBlank(cell.row, cell.column))
                    changesAnother = changesAnother || position.valueAt(cell.row, cell.column) != other;
                else if (hasBit(position.candidates(ValueAxis, cell.row, cell.column), other) &&
                         (ruledOut.empty() || ruledOut.back() != unchanged))
                    ruledOut.push_back(unchanged);
            }
        }
        if (changesAnother && !ruledOut.empty())
            sink({Technique::IdentityCandidate, element, 0, 0, ruledOut});
    }
}

} // namespace

bool findSets(const WidePosition& position, TechniqueSet techniques, const SetSink& sink)
{
    // Once the identity's lines are filled, the Latin rule already implies these eliminations.
    const bool linesFilled =
        position.identity() != WidePosition::unknown && techniques.contains(Technique::IdentityLine);
    if (techniques.contains(Technique::IdentityCandidate) && !linesFilled)
        findIdentityCandidates(position, sink);
    return (!techniques.contains(Technique::RowSet) ||
            findSetsAlong<RowAxis>(position, Technique::RowSet, sink)) &&
           (!techniques.contains(Technique::ColumnSet) ||
            findSetsAlong<ColumnAxis>(position, Technique::ColumnSet, sink)) &&
           (!techniques.contains(Technique::RuneSet) ||
            findSetsAlong<ValueAxis>(position, Technique::RuneSet, sink));
}

} // namespace runegrid::inline generator
