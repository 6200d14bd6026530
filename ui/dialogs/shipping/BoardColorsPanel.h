#pragma once

#include "model/project/Artwork.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace runegrid::inline ui {

class Document;

/// Edits the project's board colors, as hexadecimal text or with a color dialog.
class BoardColorsPanel : public QWidget {
    Q_OBJECT

public:
    explicit BoardColorsPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void commitColors(const std::optional<BoardColors>& colors);
    void commitColor(BoardColorRole role, const QColor& color);

    Document& m_document;
    QCheckBox* m_usesOwnColors;
    EnumArray<BoardColorRole, QLineEdit*> m_fields;
};

} // namespace runegrid::inline ui
