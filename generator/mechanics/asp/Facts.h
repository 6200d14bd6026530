#pragma once

#include "generator/mechanics/asp/Candidates.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

/// A number, or a symbol of the encodings. It cannot be constructed from any other text.
class Term {
public:
    Term(std::integral auto number) : m_text(std::to_string(number)) {}
    template <std::size_t Size>
    Term(const char (&literal)[Size]) : m_text(literal)
    {
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    Term(Enum value) : m_text(enumToString(value))
    {
        std::replace(m_text.begin(), m_text.end(), '-', '_');
    }
    Term(Comparison comparison)
        : m_text(std::array{"eq", "ne", "lt", "gt"}[static_cast<std::size_t>(comparison)])
    {
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

/// Returns "predicate(a,b)." followed by a newline.
std::string formatFact(const char* predicate, std::initializer_list<Term> terms = {});

/// Returns the term for an entity, a kind or a reserved name.
Term makeEntityTerm(const Domain& domain, const std::string& name);
Term makeParameterTerm(const Domain& domain, const std::string& name);

/// Returns the facts about each level: its map, values, conditions and automatic rules.
std::string formatLevelFacts(const Domain& domain);

/// Returns the facts about the atoms, slots, requirements and agents of `domain`.
std::string formatDomainFacts(const Domain& domain, const Candidates& candidates);

/// Returns the latest time of any effect, at least 1.
int getLatestEffectTime(const Candidates& candidates);

/// Whether one mechanic can perform another.
bool hasCalls(const Candidates& candidates);

} // namespace runegrid::mechanics::inline generator
