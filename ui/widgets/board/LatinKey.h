#pragma once

#include <QChar>

#include <string_view>

namespace runegrid::inline ui {

/// Returns the Qt::Key `key`, with a Cyrillic letter replaced by the Latin letter on the same physical key.
inline int toLatinKey(int key)
{
    // The ЙЦУКЕН layout, followed by the Ukrainian and Belarusian letters that replace Russian ones.
    constexpr std::u32string_view cyrillicKeys = U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІЎ";
    constexpr std::string_view latinKeys = "QWERTYUIOPASDFGHJKLZXCVBNMSO";
    const std::size_t index = cyrillicKeys.find(QChar::toUpper(static_cast<char32_t>(key)));
    return index == std::u32string_view::npos ? key : latinKeys[index];
}

} // namespace runegrid::inline ui
