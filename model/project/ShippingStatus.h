#pragma once

#include "model/project/ReleaseDiff.h"

#include <unordered_map>

namespace runegrid::inline model {

/// What to check about one level before the next release.
struct ShippingStatus {
    /// How it differs from the shipped release, most serious first.
    std::vector<ChangeKind> changes;
    /// The languages in which it has missing or outdated translations.
    std::vector<std::string> incompleteLanguages;

    bool operator==(const ShippingStatus&) const = default;
};

/// By level ID. Levels with nothing to check are absent.
using ShippingStatuses = std::unordered_map<std::string, ShippingStatus>;

ShippingStatuses computeShippingStatuses(const Project& project);

/// For example, "New board".
std::string getChangeLabel(ChangeKind kind);
/// Returns up to two sentences.
std::vector<std::string> formatShippingStatus(const ShippingStatus& status);

} // namespace runegrid::inline model
