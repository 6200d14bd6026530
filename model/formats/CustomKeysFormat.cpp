#include "model/formats/CustomKeysFormat.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

/// In a project, a level's value is inside the root, "levels", the level and "customKeys".
constexpr int maxCustomKeyDepth = maxJsonDepth - 4;

/// The members that each command adds to a pack's level. A game may use the same names, so a report is
/// recognized only if it is complete.
const std::vector<std::vector<std::string_view>>& getReportKeys()
{
    static const std::vector<std::vector<std::string_view>> reports{{"added", "removed", "proven"},
                                                                    {"proven", "lowerBound"},
                                                                    {"finding", "fidelity", "unmet"},
                                                                    {"teaches", "needs", "revisits"}};
    return reports;
}

CustomKeys serializeMembers(const std::vector<Json>& members)
{
    CustomKeys keys;
    keys.reserve(members.size());
    for (const Json& member : members)
        keys.push_back({member.key(), member.serialize(maxCustomKeyDepth)});
    return keys;
}

} // namespace

CustomKeys readPackCustomKeys(const Json& object)
{
    CustomKeys keys = serializeMembers(object.getUnknownMembers());
    std::erase_if(keys, [](const CustomKey& key) {
        return key.name == "trace" && key.json.find("\"events\": [") != std::string::npos;
    });
    for (const std::vector<std::string_view>& report : getReportKeys()) {
        if (std::ranges::all_of(report, [&](std::string_view name) { return hasCustomKey(keys, name); }))
            std::erase_if(keys,
                          [&](const CustomKey& key) { return std::ranges::count(report, key.name) > 0; });
    }
    return keys;
}

void writePackCustomKeys(JsonWriter& json, const CustomKeys& keys)
{
    for (const CustomKey& key : keys)
        json.key(key.name).writeRaw(key.json);
}

bool hasCustomKey(const CustomKeys& keys, std::string_view name)
{
    return std::ranges::count(keys, name, &CustomKey::name) > 0;
}

void eraseCustomKeys(CustomKeys& keys, std::initializer_list<std::string_view> names)
{
    std::erase_if(keys, [&](const CustomKey& key) { return std::ranges::count(names, key.name) > 0; });
}

bool containsReportKey(const CustomKeys& keys)
{
    return hasCustomKey(keys, "trace") || std::ranges::any_of(getReportKeys(), [&](const auto& report) {
               return std::ranges::any_of(report,
                                          [&](std::string_view name) { return hasCustomKey(keys, name); });
           });
}

CustomKeys readCustomKeysMember(const Json& object)
{
    const Json member = object["customKeys"];
    return member ? serializeMembers(member.members()) : CustomKeys();
}

void writeCustomKeysMember(JsonWriter& json, const CustomKeys& keys)
{
    if (keys.empty())
        return;
    writePackCustomKeys(json.key("customKeys").beginObject(), keys);
    json.end();
}

} // namespace runegrid::inline model
