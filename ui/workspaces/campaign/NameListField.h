#pragma once

#include "model/base/Result.h"

#include <QLineEdit>

#include <functional>
#include <vector>

namespace runegrid::inline ui {

/// Edits an ordered list of names, typed comma-separated or appended from a menu. Text with an unknown name
/// shows a warning and is not committed.
class NameListField : public QLineEdit {
    Q_OBJECT

public:
    using Names = std::vector<std::string>;

    struct NameSource {
        /// Returns the names listed in the menu.
        std::function<Names()> getChoices;
        /// Returns the canonical spelling of a typed name, or an error if it is unknown.
        std::function<Result<std::string>(std::string_view)> resolveName;
        bool allowsEmpty = false;
        /// Returns the text shown for a canonical name, which resolveName must accept. If null, the name is
        /// shown.
        std::function<std::string(const std::string&)> formatName = nullptr;
    };

    explicit NameListField(NameSource nameSource, QWidget* parent = nullptr);

    /// Does not emit valueEdited(). Pending text is preserved unless `names` differs from the current names.
    void setValue(const Names& names);
    /// Parses the pending text and emits valueEdited() or rejected().
    void commitText();
    /// Replaces pending text with the current names.
    void discardText() { showNames(); }

signals:
    void valueEdited(const runegrid::NameListField::Names& names);
    void rejected(const QString& reason);

private:
    QString formatName(const std::string& name) const;
    Result<Names> parseNames() const;
    void showNames();
    void showChoices();

    NameSource m_nameSource;
    Names m_names;
    QAction* m_warning;
};

} // namespace runegrid::inline ui
