#pragma once

#include "model/base/Result.h"
#include "model/base/Text.h"

#include <array>
#include <vector>

namespace runegrid::inline model {

/// The names of an enum in files and commands.
template <std::size_t Count>
struct EnumNames {
    /// Names the enum in error messages.
    const char* typeName;
    /// In enumerator order.
    std::array<const char*, Count> names;
};

/// Builds the result of `getEnumNames(Enum)`, which each named enum defines in its own namespace.
template <typename... Names>
constexpr EnumNames<sizeof...(Names)> makeEnumNames(const char* typeName, Names... names)
{
    return {typeName, {names...}};
}

template <typename Enum>
constexpr auto enumNames = getEnumNames(Enum{});

template <typename Enum>
constexpr std::size_t enumCount = enumNames<Enum>.names.size();

template <typename Enum>
constexpr std::string_view enumToString(Enum value)
{
    return enumNames<Enum>.names[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr auto enumValues()
{
    std::array<Enum, enumCount<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

/// One value for each enumerator.
template <typename Enum, typename Value>
struct EnumArray {
    std::array<Value, enumCount<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

template <typename Enum>
Result<Enum> parseEnum(std::string_view text)
{
    for (const Enum value : enumValues<Enum>()) {
        if (equalsIgnoreCase(enumToString(value), text))
            return value;
    }
    const std::vector<std::string> choices(enumNames<Enum>.names.begin(), enumNames<Enum>.names.end());
    return Error{translate("unknown %1 \"%2\"; the choices are %3", enumNames<Enum>.typeName, text,
                           formatList(choices, choices.size()))};
}

} // namespace runegrid::inline model
