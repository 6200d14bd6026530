#pragma once

#include "model/puzzle/Mask.h"
#include "model/puzzle/Terms.h"

namespace runegrid::inline model {

/// The solving techniques, easiest first.
enum class Technique : std::uint8_t {
    LastCell,
    OnlyCellInRow,
    OnlyCellInColumn,
    OnlyRune,
    FirstLineMirror,
    IdentityMirror,
    FullMirror,
    DiagonalSet,
    CosetBlock,
    IdentityLine,
    Inverse,
    Associativity,
    Rectangle,
    RowSet,
    ColumnSet,
    RuneSet,
    IdentityCandidate,
    Chain,
    Search,
};

constexpr auto getEnumNames(Technique)
{
    return makeEnumNames("technique", "last-cell", "only-cell-in-row", "only-cell-in-column", "only-rune",
                         "first-line-mirror", "identity-mirror", "full-mirror", "diagonal-set", "coset-block",
                         "identity-line", "inverse", "associativity", "rectangle", "row-set", "column-set",
                         "rune-set", "identity-candidate", "chain", "search");
}

constexpr Tier getTechniqueTier(Technique technique)
{
    if (technique <= Technique::OnlyRune)
        return Tier::Singles;
    if (technique <= Technique::Rectangle)
        return Tier::Patterns;
    if (technique <= Technique::IdentityCandidate)
        return Tier::Sets;
    return technique == Technique::Chain ? Tier::Chains : Tier::Search;
}

/// Returns whether `rules` alone justify `technique`, so that a fair level may require it.
constexpr bool isAvailable(Technique technique, Rules rules)
{
    switch (technique) {
    case Technique::FirstLineMirror:
    case Technique::IdentityMirror:
    case Technique::Rectangle:
        return rules == Rules::Assisted;
    case Technique::IdentityLine:
    case Technique::Inverse:
    case Technique::Associativity:
    case Technique::IdentityCandidate:
        return rules == Rules::Group;
    case Technique::FullMirror:
    case Technique::DiagonalSet:
    case Technique::CosetBlock:
        return false;
    default:
        return true;
    }
}

class TechniqueSet {
public:
    constexpr TechniqueSet() = default;
    constexpr TechniqueSet(std::initializer_list<Technique> techniques)
    {
        for (const Technique technique : techniques)
            insert(technique);
    }

    /// Returns all techniques available under `rules`, up to and including `tier`.
    static constexpr TechniqueSet makeUpToTier(Tier tier, Rules rules)
    {
        TechniqueSet set;
        for (const Technique technique : enumValues<Technique>()) {
            if (getTechniqueTier(technique) <= tier && isAvailable(technique, rules))
                set.insert(technique);
        }
        return set;
    }

    constexpr bool empty() const { return m_members == 0; }
    constexpr bool contains(Technique technique) const
    {
        return hasBit(m_members, static_cast<int>(technique));
    }
    constexpr void insert(Technique technique) { m_members |= bit(static_cast<int>(technique)); }
    constexpr void erase(Technique technique) { m_members &= ~bit(static_cast<int>(technique)); }

    constexpr TechniqueSet operator|(TechniqueSet other) const
    {
        return fromMask(m_members | other.m_members);
    }
    constexpr TechniqueSet operator&(TechniqueSet other) const
    {
        return fromMask(m_members & other.m_members);
    }
    constexpr TechniqueSet operator-(TechniqueSet other) const
    {
        return fromMask(m_members & ~other.m_members);
    }
    constexpr bool operator==(const TechniqueSet&) const = default;

private:
    static constexpr TechniqueSet fromMask(Mask members)
    {
        TechniqueSet set;
        set.m_members = members;
        return set;
    }

    Mask m_members = 0;
};

/// The techniques that a player can be taught under any rules. They shorten a solve and never affect
/// fairness.
constexpr TechniqueSet patternTechniques{Technique::FirstLineMirror, Technique::IdentityMirror,
                                         Technique::FullMirror,      Technique::DiagonalSet,
                                         Technique::CosetBlock,      Technique::Rectangle};

} // namespace runegrid::inline model
