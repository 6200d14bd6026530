#pragma once

#include "model/project/Artwork.h"

namespace runegrid::inline graphics {

/// Two runes that are hard to tell apart at thumbnail size.
struct SimilarRunes {
    std::string first;
    std::string second;

    bool operator==(const SimilarRunes&) const = default;
};

/// Compares the pairs that belong to one set or to one choice of `artwork`.
std::vector<SimilarRunes> findSimilarRunes(const Artwork& artwork);

/// Returns a message for each pair of findSimilarRunes(), and for board colors with too little contrast.
std::vector<std::string> findArtworkWarnings(const Artwork& artwork);

} // namespace runegrid::inline graphics
