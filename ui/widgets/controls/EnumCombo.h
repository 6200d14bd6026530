#pragma once

#include "model/base/EnumNames.h"
#include "ui/style/Controls.h"

#include <QComboBox>

#include <optional>

namespace runegrid::inline ui {

/// Converts an enum name to a label: "identityHeavy" and "identity-heavy" give "Identity heavy".
QString formatEnumLabel(std::string_view name);

/// A combo box for the values of an enum that specializes EnumNames. Connect to QComboBox::activated, which
/// is emitted only for user input.
template <typename Enum>
class EnumCombo : public QComboBox {
public:
    /// A `noneLabel` adds a first entry that stands for no value, such as "Any tier".
    explicit EnumCombo(const QString& noneLabel = {}, QWidget* parent = nullptr)
        : QComboBox(parent), m_firstValueIndex(noneLabel.isEmpty() ? 0 : 1)
    {
        if (m_firstValueIndex > 0)
            addItem(noneLabel);
        for (const Enum value : enumValues<Enum>())
            addItem(formatEnumLabel(enumToString(value)));
    }

    /// Must not be called while the `noneLabel` entry is selected.
    Enum value() const { return static_cast<Enum>(currentIndex() - m_firstValueIndex); }
    std::optional<Enum> optionalValue() const
    {
        return currentIndex() < m_firstValueIndex ? std::nullopt : std::optional(value());
    }

    void setValue(std::optional<Enum> value) { setCurrentIndex(value ? indexOf(*value) : 0); }
    void setExplanation(Enum value, const QString& toolTip)
    {
        setItemData(indexOf(value), toolTip, Qt::ToolTipRole);
    }

private:
    int indexOf(Enum value) const { return static_cast<int>(value) + m_firstValueIndex; }

    int m_firstValueIndex;
};

/// Returns an EnumCombo in which the tooltip of each value is `explain(value)`.
template <typename Enum, typename Explain>
EnumCombo<Enum>* makeExplainedCombo(Explain explain, const QString& noneLabel = {})
{
    auto* combo = new EnumCombo<Enum>(noneLabel);
    for (const Enum value : enumValues<Enum>())
        combo->setExplanation(value, makePlainToolTip(QString::fromStdString(explain(value))));
    return combo;
}

} // namespace runegrid::inline ui
