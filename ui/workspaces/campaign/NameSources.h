#pragma once

#include "ui/document/Document.h"
#include "ui/workspaces/campaign/NameListField.h"

// The names that the campaign's list fields accept. `document` must outlive the field.
namespace runegrid::inline ui {

NameListField::NameSource makeGroupNameSource(bool allowsEmpty = false);
NameListField::NameSource makeTemplateNameSource(const Document& document, bool allowsEmpty = false);
NameListField::NameSource makeShapeNameSource(const Document& document);
NameListField::NameSource makePatternNameSource();
NameListField::NameSource makeConditionNameSource();
/// Accepts the percentages of Chapter::rhythm.
NameListField::NameSource makePercentSource();

/// Converts between enumerators and the names in a NameListField, which must be valid.
template <typename Enum>
NameListField::Names formatEnumNames(const std::vector<Enum>& values)
{
    NameListField::Names names;
    names.reserve(values.size());
    for (const Enum value : values)
        names.emplace_back(enumToString(value));
    return names;
}

/// Drops repeated names.
template <typename Enum>
std::vector<Enum> parseEnumNames(const NameListField::Names& names)
{
    std::vector<Enum> values;
    for (const std::string& name : names) {
        if (const Enum value = *parseEnum<Enum>(name); std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    return values;
}

} // namespace runegrid::inline ui
