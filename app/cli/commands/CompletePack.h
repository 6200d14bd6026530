#pragma once

#include "model/formats/PackFormat.h"

namespace runegrid::cli {

/// Wraps `serializedLevels`, built with appendPackLevel(), in a complete pack.
inline std::string makeCompletePack(std::string_view serializedLevels, const CustomKeys& customKeys = {})
{
    PackStream pack(customKeys);
    const std::string levels = pack.formatChunk(serializedLevels);
    return levels + pack.finish();
}

} // namespace runegrid::cli
