#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>

namespace runegrid::inline model {

/// The kind of symbol that represents an element in a cell.
enum class Lettering : std::uint8_t { Runes, Letters, Numbers };

constexpr auto getEnumNames(Lettering)
{
    return makeEnumNames("lettering", "runes", "letters", "numbers");
}

} // namespace runegrid::inline model
