#pragma once

#include "ui/workspaces/level/Overlay.h"

#include <QMenu>

namespace runegrid::inline ui {

/// Chooses the board's overlays.
class OverlayMenu : public QMenu {
    Q_OBJECT

public:
    explicit OverlayMenu(QWidget* parent = nullptr);

    const Overlays& overlays() const { return m_overlays; }

signals:
    void changed();

private:
    void addOverlay(Overlay overlay, const char* objectName, const QString& name, Qt::Key key,
                    const QString& explanation);

    Overlays m_overlays{Overlay::CellStates};
};

} // namespace runegrid::inline ui
