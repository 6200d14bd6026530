#pragma once

#include "generator/validation/SolvabilityChecker.h"
#include "model/puzzle/Grid.h"
#include "model/puzzle/Random.h"

namespace runegrid::inline generator {

/// A permutation of a board's cells.
class CellMap {
public:
    /// Constructs the identity permutation.
    explicit CellMap(int order);

    Cell operator()(Cell cell) const;
    CellSet operator()(const CellSet& cells) const;
    void set(Cell from, Cell to);
    /// Returns the map that applies this map and then `next`.
    CellMap composeWith(const CellMap& next) const;
    CellMap raiseToPower(int exponent) const;
    /// Returns the smallest positive exponent that gives the identity permutation.
    int computePeriod() const;

private:
    int m_order;
    /// Row by row, each image as row * maxOrder + column.
    std::vector<std::uint16_t> m_images;
};

/// Partitions the cells of a board into their orbits under `maps`.
std::vector<CellSet> computeOrbits(const std::vector<CellMap>& maps, int order);

/// The cell permutations of a group table that map fair clue sets to fair clue sets.
class TableSymmetries {
public:
    enum class Kind : std::uint8_t {
        /// Permutations of the elements that preserve the table. Every rule and technique is invariant under
        /// them.
        Automorphisms,
        /// Also translations of rows and columns by an element, and permutations of the roles of row, column
        /// and value. These preserve the Latin square, but move its identity.
        LatinSquare,
    };

    TableSymmetries(const Grid& table, Kind kind);
    /// Uses the largest Kind under which the verdicts of `checker` are invariant.
    explicit TableSymmetries(const SolvabilityChecker& checker);

    CellMap drawSymmetry(Random& random) const;
    /// Returns, among a few random images of `clues`, the one that lacks the fewest cells of `given` and has
    /// the fewest outside `allowed`.
    CellSet drawNearestImage(const CellSet& clues, const CellSet& given, const CellSet& allowed,
                             Random& random) const;
    /// Returns a complete group of symmetries. There are up to 64,512 at order 8, and too many to enumerate
    /// above it.
    std::vector<CellMap> enumerateSymmetries() const;

private:
    using Permutation = std::vector<int>;

    Permutation drawAutomorphism(Random& random) const;
    CellMap makeCellMap(const Permutation& automorphism, int left, int right, int conjugate) const;

    Grid m_table;
    Kind m_kind;
    int m_identity;
    std::vector<int> m_inverses;
};

} // namespace runegrid::inline generator
