#include "model/mechanics/Mechanic.h"

#include <algorithm>
#include <iterator>

namespace runegrid::mechanics::inline model {

namespace {

template <typename Predicate>
std::vector<Atom> filterAtoms(const Mechanic& mechanic, Predicate predicate)
{
    std::vector<Atom> found;
    std::ranges::copy_if(mechanic.atoms, std::back_inserter(found), predicate);
    return found;
}

/// Returns whether `a` can equal `b` under the partial mapping `match` from the mechanic indices of one set
/// to those of the other.
bool couldMatch(const Mechanic& a, const Mechanic& b, const std::vector<int>& match)
{
    return a.owner == b.owner && a.atoms.size() == b.atoms.size() &&
           std::ranges::all_of(a.atoms, [&](Atom atom) {
               if (atom.mechanic >= std::ssize(match))
                   return true;
               if (atom.isPerformed())
                   atom.mechanic = match[atom.mechanic];
               return b.hasAtom(atom);
           });
}

bool completeMatch(const Mechanics& a, const Mechanics& b, std::vector<int>& match)
{
    for (std::size_t index = 0; index < match.size(); ++index) {
        if (!couldMatch(a[index], b[match[index]], match))
            return false;
    }
    if (match.size() == a.size())
        return true;
    for (int other = 0; other < std::ssize(b); ++other) {
        if (std::ranges::count(match, other) > 0)
            continue;
        match.push_back(other);
        if (completeMatch(a, b, match))
            return true;
        match.pop_back();
    }
    return false;
}

} // namespace

bool evaluateComparison(int left, Comparison comparison, int right)
{
    switch (comparison) {
    case Comparison::Equal:
        return left == right;
    case Comparison::NotEqual:
        return left != right;
    case Comparison::Less:
        return left < right;
    case Comparison::Greater:
        break;
    }
    return left > right;
}

Atom makeTestAtom(Frame frame, std::string_view entity, std::string_view parameter, Comparison comparison,
                  int value, int time)
{
    return {std::string(entity), std::string(parameter), time, frame, comparison, value};
}

Atom makeChangeAtom(std::string_view entity, std::string_view parameter, int amount, int time)
{
    return makeTestAtom(Frame::Relative, entity, parameter, Comparison::Equal, amount, time);
}

Atom makeSetAtom(std::string_view entity, std::string_view parameter, int value, int time)
{
    return makeTestAtom(Frame::Absolute, entity, parameter, Comparison::Equal, value, time);
}

Atom makePerformedAtom(int mechanic, int time, Comparison comparison)
{
    return {{}, {}, time, Frame::Absolute, comparison, 0, mechanic};
}

std::array<Atom, 2> makeGroundedAtoms()
{
    return {makeTestAtom(Frame::Relative, blockKeyword, "x", Comparison::Equal, 0),
            makeTestAtom(Frame::Relative, blockKeyword, "y", Comparison::Equal, -1)};
}

bool isOfKind(const Atom& atom, AtomKind kind)
{
    const bool testsValue = !atom.isEffect() && !atom.isPerformed();
    switch (kind) {
    case AtomKind::ValueTest:
        return testsValue && atom.entity != blockKeyword;
    case AtomKind::BlockTest:
        return atom.entity == blockKeyword;
    case AtomKind::PastTest:
        return testsValue && atom.time < 0;
    case AtomKind::PerformedTest:
        return atom.isPerformed() && !atom.isEffect();
    case AtomKind::Change:
        return atom.isChange();
    case AtomKind::Set:
        return atom.isSet();
    case AtomKind::DelayedEffect:
        return atom.time > 1;
    case AtomKind::PerformEffect:
        break;
    }
    return atom.isPerformed() && atom.isEffect();
}

bool Mechanic::hasAtom(const Atom& atom) const
{
    return std::ranges::find(atoms, atom) != atoms.end();
}

std::vector<Atom> Mechanic::preconditions() const
{
    return filterAtoms(*this, [](const Atom& atom) { return !atom.isEffect(); });
}

std::vector<Atom> Mechanic::effects() const
{
    return filterAtoms(*this, [](const Atom& atom) { return atom.isEffect(); });
}

bool Mechanic::requiresGround() const
{
    return std::ranges::all_of(makeGroundedAtoms(), [&](const Atom& atom) { return hasAtom(atom); });
}

bool isSameMechanic(const Mechanic& a, const Mechanic& b)
{
    return a.owner == b.owner && std::ranges::is_permutation(a.atoms, b.atoms);
}

bool areMechanicsEquivalent(const Mechanics& a, const Mechanics& b)
{
    std::vector<int> match;
    return a.size() == b.size() && completeMatch(a, b, match);
}

} // namespace runegrid::mechanics::inline model
