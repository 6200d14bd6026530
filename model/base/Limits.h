#pragma once

// Upper limits of the values in files.
namespace runegrid::inline model {

constexpr int maxLevelNumber = 1'000'000;
constexpr int maxStoredEffort = 1'000'000'000;

} // namespace runegrid::inline model
