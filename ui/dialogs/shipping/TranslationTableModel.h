#pragma once

#include "model/project/TranslationUnits.h"

#include <QAbstractTableModel>

class QComboBox;

namespace runegrid::inline ui {

class Document;

/// The translation units of one language. Editing a cell is one undo step of the document.
class TranslationTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Usage, Source, Translated, State, ColumnCount };

    TranslationTableModel(Document& document, QObject* parent);

    /// Lists the units again. With `onlyGaps`, a unit that is translated afterwards stays until the next call
    /// with other arguments, so that rows do not shift during editing.
    void showLanguage(const std::string& language, bool onlyGaps);
    /// Counts all units, including those that are not listed.
    const TranslationGaps& gaps() const { return m_gaps; }
    int unitCount() const { return static_cast<int>(m_units.size()); }
    /// Marks the outdated translations among `indexes` as current.
    void confirmTranslations(const QModelIndexList& indexes);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    const TranslationUnit& getUnit(const QModelIndex& index) const
    {
        return m_units[m_unitIndices[index.row()]];
    }

    Document& m_document;
    std::string m_language;
    bool m_onlyGaps = false;
    std::vector<TranslationUnit> m_units;
    /// The index into m_units of each row.
    std::vector<std::size_t> m_unitIndices;
    TranslationGaps m_gaps;
};

/// For example, "German (de)".
QString formatLanguageName(const std::string& code);
/// Lists the target languages, with their codes as item data, and preserves the selection.
void fillLanguageCombo(QComboBox& combo, const Localization& localization);
/// For example, "Subtitle" or "Step 2".
QString formatTextKey(TextKey key);
/// Empty for TranslationState::Current.
QString formatTranslationState(TranslationState state);

} // namespace runegrid::inline ui
