#pragma once

#include "ui/graphics/export/Export.h"

#include <QWidget>

namespace runegrid::inline ui {

/// Previews the beginning of an export, as an image or its first lines of text.
class ExportPreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreviewPane(QWidget* parent = nullptr);

    /// The maximum image size that it can display, in device pixels.
    QSize availableSize() const;
    const ExportPreview& preview() const { return m_preview; }
    void setPreview(const ExportPreview& preview);

signals:
    void availableSizeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect contentRect() const;

    ExportPreview m_preview;
};

} // namespace runegrid::inline ui
