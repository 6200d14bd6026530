#include "model/groups/Isomorphism.h"

#include "model/groups/Algebra.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

/// The isomorphism invariants of an element: its order, the size of its centralizer and its number of square
/// roots.
using ElementInvariants = std::array<int, 3>;

std::vector<ElementInvariants> computeElementInvariants(const Grid& table)
{
    std::vector<ElementInvariants> invariants(table.order());
    for (int element = 0; element < table.order(); ++element) {
        invariants[element][0] = computeElementOrder(table, element);
        invariants[element][1] = std::popcount(computeCentralizer(table, element));
        ++invariants[table.at(element, element)][2];
    }
    return invariants;
}

/// Chooses the image of one generator at a time, which determines the images of their products.
class IsomorphismSearch {
public:
    IsomorphismSearch(const Grid& from, const Grid& to)
        : m_from(from),
          m_to(to),
          m_fromInvariants(computeElementInvariants(from)),
          m_toInvariants(computeElementInvariants(to))
    {
    }

    std::optional<std::vector<int>> run() const
    {
        if (!std::ranges::is_permutation(m_fromInvariants, m_toInvariants))
            return std::nullopt;
        Mapping start;
        assign(start, findIdentity(m_from), findIdentity(m_to));
        return extend(start);
    }

private:
    struct Mapping {
        std::array<int, maxOrder> images{};
        Mask generators = 0;
        Mask mapped = 0;
        Mask used = 0;
    };

    bool assign(Mapping& mapping, int element, int image) const
    {
        if (hasBit(mapping.mapped, element))
            return mapping.images[element] == image;
        if (hasBit(mapping.used, image) || m_fromInvariants[element] != m_toInvariants[image])
            return false;
        mapping.images[element] = image;
        mapping.mapped |= bit(element);
        mapping.used |= bit(image);
        return true;
    }

    bool mapProducts(Mapping& mapping) const
    {
        for (Mask done = 0; done != mapping.mapped;) {
            const int element = std::countr_zero(mapping.mapped & ~done);
            done |= bit(element);
            for (const int generator : SetBits(mapping.generators)) {
                const int image = m_to.at(mapping.images[element], mapping.images[generator]);
                if (!assign(mapping, m_from.at(element, generator), image))
                    return false;
            }
        }
        return true;
    }

    std::optional<std::vector<int>> extend(const Mapping& mapping) const
    {
        const int order = m_from.order();
        const int generator = std::countr_one(mapping.mapped);
        if (generator == order)
            return std::vector(mapping.images.begin(), mapping.images.begin() + order);
        for (const int image : SetBits(makeLowMask(order) & ~mapping.used)) {
            Mapping next = mapping;
            next.generators |= bit(generator);
            if (!assign(next, generator, image) || !mapProducts(next))
                continue;
            if (auto images = extend(next))
                return images;
        }
        return std::nullopt;
    }

    const Grid& m_from;
    const Grid& m_to;
    std::vector<ElementInvariants> m_fromInvariants;
    std::vector<ElementInvariants> m_toInvariants;
};

} // namespace

std::optional<std::vector<int>> findIsomorphism(const Grid& from, const Grid& to)
{
    return IsomorphismSearch(from, to).run();
}

Grid reduceLatinSquare(const Grid& square)
{
    std::array<int, maxOrder> labels{};
    for (int column = 0; column < square.order(); ++column)
        labels[square.at(0, column)] = column;
    Grid reduced(square.order());
    for (const Cell cell : CellSet::makeFullBoard(square.order()))
        reduced.set({labels[square.at(cell.row, 0)], cell.column}, labels[square.at(cell)]);
    return reduced;
}

} // namespace runegrid::inline model
