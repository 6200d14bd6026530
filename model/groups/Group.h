#pragma once

#include "model/puzzle/Grid.h"
#include "model/puzzle/Terms.h"

namespace runegrid::inline model {

/// The fraction of a board's cells that are clues, at the easy and at the hard end of a campaign.
struct ClueShares {
    Permille baseline = 620;
    Permille minimum = 380;

    bool operator==(const ClueShares&) const = default;
};

/// One group of the catalog.
struct Group {
    /// ASCII without spaces, as typed on the command line: "C4xC2". Dn has order 2n.
    std::string name;
    /// The name displayed to players, such as "Cycles".
    std::string family;
    /// The index among the groups of this order in GAP's SmallGroups library.
    int smallGroupIndex = 0;
    bool inCampaign = false;
    ClueShares shares;
    /// Element 0 is the identity.
    Grid table;

    int order() const { return table.order(); }
};

} // namespace runegrid::inline model
