#pragma once

#include "ui/graphics/export/Export.h"
#include "ui/widgets/controls/EnumCombo.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace runegrid::inline ui {

/// A row of controls for the language and for graphical exports. Only those that apply to the selected format
/// are visible.
class ExportOptionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExportOptionsPanel(const QString& heading, const Localization& localization,
                                QWidget* parent = nullptr);

    void showOptionsForFormat(ExportFormat format, std::size_t levelCount);
    ExportOptions getOptions(ExportFormat format) const;

signals:
    void changed();

private:
    void addField(const QString& name, QWidget* control, int stretch = 0);

    /// Lists all languages, the source language, then each translation.
    QComboBox* m_language;
    QLineEdit* m_heading;
    EnumCombo<Lettering>* m_lettering;
    EnumCombo<ExportTint>* m_tint;
    EnumCombo<Paper>* m_paper;
    QSpinBox* m_columns;
    QCheckBox* m_solutions;
    bool m_wasMultilingual = true;
};

} // namespace runegrid::inline ui
