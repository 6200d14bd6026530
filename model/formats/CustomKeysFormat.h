#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/Level.h"

#include <algorithm>

// Serialization of the keys that a game adds to a pack or to its levels.
namespace runegrid::inline model {

/// Returns the members of a pack or of a pack's level that were not accessed, so call it after reading all
/// other members. Omits the reports of commands, such as `trace`, which an edit would make stale.
CustomKeys readPackCustomKeys(const Json& object);
void writePackCustomKeys(JsonWriter& json, const CustomKeys& keys);

bool hasCustomKey(const CustomKeys& keys, std::string_view name);
void eraseCustomKeys(CustomKeys& keys, std::initializer_list<std::string_view> names);

/// Returns nullopt if `keys` lacks `name`, or if `read` rejects its value.
template <typename Read>
std::optional<std::invoke_result_t<Read, const Json&>> parseCustomKey(const CustomKeys& keys,
                                                                      std::string_view name, Read read)
{
    const auto key = std::ranges::find(keys, name, &CustomKey::name);
    if (key == keys.end())
        return std::nullopt;
    auto value = readJson("{\"value\": " + key->json + '}',
                          [&](const Json& root) { return std::invoke(read, root["value"]); });
    return value ? std::optional(*std::move(value)) : std::nullopt;
}

/// Returns whether a command's report would repeat one of `keys`.
bool containsReportKey(const CustomKeys& keys);

/// Reads the optional "customKeys" member of a project or of a project's level.
CustomKeys readCustomKeysMember(const Json& object);
void writeCustomKeysMember(JsonWriter& json, const CustomKeys& keys);

} // namespace runegrid::inline model
