#pragma once

#include "model/puzzle/Grid.h"
#include "ui/widgets/groups/RuneStrip.h"

#include <QElapsedTimer>

#include <optional>

// The keypad with which runes are entered, by mouse or keyboard. `runes[v]` draws value v.
namespace runegrid::inline ui {

using ValueRunes = std::array<std::uint8_t, maxOrder>;

/// Returns the values in keypad order.
std::vector<int> sortValuesByRune(const ValueRunes& runes, int order);

/// A key is dimmed if every row of `grid` has its rune.
std::vector<RuneStrip::Key> makeKeypadKeys(const ValueRunes& runes, const Grid& grid,
                                           const std::vector<std::string>& customRuneNames);

/// Matches typed keys against the keypad's labels, which have one or two characters, such as "1" and "12".
class RuneKeySequence {
public:
    struct Match {
        int value = 0;
        /// The key extends the previous one, so it replaces any edit that the previous one made.
        bool extendsPreviousKey = false;
    };

    /// `key` is a Qt::Key.
    std::optional<Match> matchKey(int key, const ValueRunes& runes, int order);
    void reset() { m_prefix.clear(); }

private:
    QString m_prefix;
    QElapsedTimer m_prefixTimer;
};

} // namespace runegrid::inline ui
