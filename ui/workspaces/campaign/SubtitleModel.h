#pragma once

#include "ui/document/Document.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace runegrid::inline ui {

/// The subtitles of the project or of one template, with their conditions and the number of levels that use
/// each.
class SubtitleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TextColumn, ConditionsColumn, LevelCountColumn };

    SubtitleModel(Document& document, QObject* parent);

    /// Reloads from the document. An empty or unknown `templateName` selects the project's list.
    void showList(const std::string& templateName);
    /// Applies `edit` to the shown list as one undo step.
    void editList(const QString& undoText, const std::function<void(std::vector<Subtitle>&)>& edit);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void rejected(const QString& reason);

private:
    Document& m_document;
    std::string m_templateName;
    std::vector<Subtitle> m_subtitles;
    std::unordered_map<std::string, int> m_levelCounts;
};

} // namespace runegrid::inline ui
